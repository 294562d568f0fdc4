#pragma once

#include "app/editor/document/document.h"

#include <QComboBox>

namespace craftwright::editor {

/// Picks one record of a kind by name, and stays with it through edits and renames.
class RecordCombo : public QComboBox {
    Q_OBJECT

public:
    /// With `noneText`, the first entry stands for no record.
    RecordCombo(const Document& document, RecordKind kind, QString noneText = {});

    std::optional<RecordRef> record() const;
    void setRecord(const RecordRef& record);

Q_SIGNALS:
    /// Another record was picked, or the document changed.
    void updated();

private:
    void refill(const std::optional<RecordRef>& wanted);

    const Document& m_document;
    RecordKind m_kind;
    QString m_noneText;
    std::vector<std::optional<RecordRef>> m_entries;
};

} // namespace craftwright::editor
