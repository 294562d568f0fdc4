// What a record shows in a column of the grid.
#pragma once

#include "app/editor/columns/column_choice.h"
#include "app/editor/document/document.h"
#include "engine/model/fields/formulas.h"

namespace craftwright::editor {

/// A view, valid until the document changes.
struct GridCell {
    Document& document;
    RecordKind kind;
    const Record& record;
    const Column& column;

    RecordRef ref() const { return document.refOf(kind, record); }
    Value content() const { return recordTable(kind).save(record); }
    /// Its own value, else the inherited one or the sum of its stages, else the default.
    Value effectiveValue() const;
    /// Those of its number, or of the numbers within it.
    std::vector<Formula> formulas() const;
    /// Whether its value can be edited as one line of text.
    bool isTypable() const;
    bool isWritable() const;

    QString shownText() const;
    /// Its own value or formula, as it would be typed.
    QString typedText() const;
    /// For a spreadsheet: complete, with numbers bare and defaults filled in.
    QString copiedText() const;
    QString tip() const;
    std::vector<const Diagnostic*> problems() const;
};

} // namespace craftwright::editor
