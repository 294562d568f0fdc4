#pragma once

#include "app/editor/text/suggestions.h"

#include <QLineEdit>

class QCompleter;
class QStandardItemModel;

namespace craftwright::editor {

class Document;

/// A line of text that offers names as they are typed. Down opens the list. Enter and Tab complete, and then
/// do what they always do; Right completes and stays. Esc keeps the text as it was typed.
class PickerEdit : public QLineEdit {
    Q_OBJECT

public:
    PickerEdit() = default;

    /// Offers what suits a place, if anything does. `record` gives the scenario whose owners are meant.
    void suggestFor(const Document& document, const Place& place, std::function<RecordRef()> record = {});
    /// Shown at the right end, muted.
    void setUnit(const QString& unit);
    void showSuggestions();

Q_SIGNALS:
    /// Enter was pressed in the list, or an entry was clicked.
    void picked();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Offer { Everything, Matches };

    void offer(Offer what);
    bool handleListKey(const QKeyEvent& event);
    /// Returns whether the text is now whole.
    bool complete(int row);

    std::function<std::vector<Suggestion>(std::string_view)> m_suggest;
    const Document* m_document = nullptr;
    /// Only names that exist make sense, so the best match is chosen unasked.
    bool m_prefersMatch = false;
    bool m_holdsOneName = false;
    std::vector<Suggestion> m_offered;
    /// What follows the entry that is being completed.
    QString m_tail;
    QCompleter* m_completer = nullptr;
    QStandardItemModel* m_labels = nullptr;
    QString m_unit;
};

} // namespace craftwright::editor
