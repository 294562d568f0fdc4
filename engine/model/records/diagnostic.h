// A fault in the user's data. Checks collect all of them and never stop at the first.
#pragma once

#include "engine/model/fields/field_path.h"
#include "engine/model/records/record.h"

namespace craftwright {

enum class Severity { Warning, Error };

std::string_view severityName(Severity severity);

struct Diagnostic {
    /// A stable word such as "unknown-reference". Each layer keeps its codes as constants.
    std::string_view code;
    Severity severity = Severity::Error;
    RecordRef record;
    FieldPath field;
    /// A whole sentence that names the record and the cause.
    std::string message;
    /// Filled in by whoever knows the files; the line counts from 1, and is 0 if unknown.
    std::string file;
    int line = 0;
    /// For a misspelt name or key, the one that was probably meant.
    std::string suggestion;
    /// For a loop, all of its recipes.
    std::vector<RecipeId> recipes;
    /// In a sheet, from 1.
    int column = 0;
    /// In a workbook, the sheet that the line and column are in.
    std::string sheet;
    /// The message's middle, for use under another heading: a clause without the place, the suggestion or a full stop.
    std::string cause;
    /// That of the Failure that it reports.
    std::string_view reason;

    /// `file:line: severity: message [code]`
    std::string toString() const;
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// What makes two diagnostics the same finding, however they are worded and wherever the record lies.
struct DiagnosticIdentity {
    std::string_view code;
    RecordKind kind = RecordKind::Project;
    RecordId record;
    std::vector<PathStep> field;
    /// Sorted.
    std::vector<RecipeId> recipes;

    auto operator<=>(const DiagnosticIdentity&) const = default;
};

/// That of a loop has no record, since any of its recipes may stand for it.
DiagnosticIdentity identityOf(const Diagnostic& diagnostic);

std::size_t countOf(const Diagnostics& diagnostics, Severity severity);

} // namespace craftwright
