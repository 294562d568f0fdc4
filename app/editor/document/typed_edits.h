#pragma once

#include "app/editor/document/document.h"
#include "app/editor/text/arithmetic.h"
#include "engine/model/fields/formulas.h"

namespace craftwright::editor {

/// Gathers the edits for text that is typed into places, to be applied as one step. The document must not change
/// meanwhile.
class TypedEdits {
public:
    explicit TypedEdits(const Document& document) : m_document(document), m_calculator(document.project()) {}

    /// A value, or arithmetic where the place holds numbers. No text resets the place.
    Result<> type(const RecordRef& record, const Value& content, const FieldPath& field, std::string_view text);
    /// On a number, or on each count of a list. An operand that names a parameter ties the number to it.
    Result<> calculate(const RecordRef& record, const Value& content, const FieldPath& field, const Arithmetic& wanted);
    /// Gives a place the value that another record of the kind has there, with its formulas.
    void copy(const RecordRef& record, const Value& content, const FieldPath& field, const Value& source);

    std::vector<Edit> take() { return std::move(m_edits); }

private:
    Result<> calculateOne(const RecordRef& record, const Value& content, const FieldPath& field, Arithmetic wanted);
    /// Null if it has none, not even by inheritance or default.
    Value presentValue(const RecordRef& record, const Value& content, const FieldPath& field) const;

    const Document& m_document;
    Calculator m_calculator;
    std::vector<Edit> m_edits;
};

/// Types into one place, as one step to undo.
Result<> typeInto(Document& document, const RecordRef& record, const FieldPath& field, std::string_view text);

} // namespace craftwright::editor
