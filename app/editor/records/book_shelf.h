#pragma once

#include "app/editor/document/document.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace craftwright::editor {

class RecordGrid;

/// Below the books: the recipes in the current one and those outside it, to drag across or onto any book's row.
class BookShelf : public QFrame {
    Q_OBJECT

public:
    BookShelf(Document& document, RecordGrid& books);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class List;
    class Model;

    void refresh();
    void put(const std::vector<RecordId>& recipes, const std::optional<RecordRef>& book);
    void takeOut(const std::vector<RecordId>& recipes);

    Document& m_document;
    RecordGrid& m_books;
    List* m_inside;
    List* m_outside;
    QLabel* m_insideTitle;
    QLineEdit* m_search;
    QCheckBox* m_onlyLoose;
};

} // namespace craftwright::editor
