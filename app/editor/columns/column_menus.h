#pragma once

#include "app/editor/records/record_grid.h"

class QMenu;

namespace craftwright::editor {

/// The menus that add, change, hide and show a grid's columns: one for a button, and one on each heading.
class ColumnMenus : public QObject {
    Q_OBJECT

public:
    explicit ColumnMenus(RecordGrid& grid);

    QMenu* forButton() const { return m_forButton; }

Q_SIGNALS:
    void chartRequested(const QString& columnKey);

private:
    void fillWithAll(QMenu& menu);
    void fillForHeading(QMenu& menu, int position);
    void addToggles(QMenu& menu);
    void declare(const std::string& key);
    void rename(const std::string& key);
    void renameChoice(const std::string& key, const std::string& choice);
    void remove(const std::string& key);

    RecordGrid& m_grid;
    Document& m_document;
    RecordKind m_kind;
    QMenu* m_forButton;
    QMenu* m_forHeading;
};

} // namespace craftwright::editor
