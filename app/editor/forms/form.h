// The form of one record, made from its field table alone: see field_editor.h for the parts.
#pragma once

#include "app/editor/document/document.h"
#include "engine/model/fields/formulas.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QScrollArea;

namespace craftwright::editor {

class FieldEditor;

/// Follows its record through edits, undo and renames. Each finished field is one step to undo.
class Form : public QFrame {
    Q_OBJECT

public:
    Form(Document& document, RecordKind kind);
    ~Form() override;

    void setRecord(const RecordRef& record);
    const RecordRef& record() const { return m_record; }
    /// Unfolds the way to a field, or to the nearest place around it, and puts the cursor there.
    void reveal(const FieldPath& field);

    // For the editors.
    Document& document() const { return m_document; }
    /// The type of the record, which the editors were made for.
    const Type& rootType() const { return m_schema.type(m_record.kind); }
    const Value& content() const { return m_content; }
    const Value& inherited() const { return m_inherited; }
    /// Counts the records shown so far, so that editors can tell another record from an edit.
    std::size_t visit() const { return m_visit; }
    Result<> set(const FieldPath& field, std::optional<Value> value);
    Result<> type(const FieldPath& field, std::string_view text);
    std::optional<Formula> formulaOf(const FieldPath& field) const;
    /// Puts each problem beside the deepest editor that is in view.
    void showProblems();

Q_SIGNALS:
    void revealRequested(const craftwright::RecordRef& record, const craftwright::FieldPath& field);
    void renameRequested();

protected:
    /// Editors come and go, so Tab follows the layout rather than the order in which they were made.
    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent* event) override;

private:
    void makeEditors();
    void refresh();
    void showHelp(QWidget* focused);
    void scrollTo(QWidget* widget);

    Document& m_document;
    RecordRef m_record;
    /// Keeps alive the fields that the editors point to.
    Schema m_schema;
    Value m_content;
    Value m_inherited;
    std::vector<Formula> m_formulas;
    std::size_t m_visit = 0;
    bool m_isRefreshing = false;
    /// The project was edited while the form was out of sight.
    bool m_isStale = false;
    FieldEditor* m_root = nullptr;
    QScrollArea* m_scroll = nullptr;
    QLabel* m_help;
    std::vector<QPointer<FieldEditor>> m_marked;
};

} // namespace craftwright::editor
