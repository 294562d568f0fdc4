#include "importers/sheets/draft.h"

namespace craftwright::importers {
namespace {

Diagnostic findingAt(std::string_view code, Severity severity, const SourcePlace& place, const std::string& cause)
{
    return {.code = code,
            .severity = severity,
            .message = place.cell + ": " + cause + '.',
            .file = place.file,
            .line = place.line,
            .column = place.column,
            .sheet = place.sheet,
            .cause = cause};
}

/// `Cell C5 of "Potions"`
std::string cellName(std::size_t column, int row, std::string_view sheet)
{
    return "Cell " + columnLetters(column) + std::to_string(row) + (sheet.empty() ? "" : " of " + inQuotes(sheet));
}

} // namespace

const Field* Reading::declaredFor(RecordKind kind, std::string_view heading) const
{
    const std::string wanted = plainKey(heading);
    const auto isWanted = [&](const std::string& name) { return !name.empty() && plainKey(name) == wanted; };
    const DeclaredField* found = nullptr;
    for (const DeclaredField& field : declared) {
        const bool isOtherName = isWanted(field.label) || std::ranges::any_of(field.formerKeys, isWanted);
        if (field.of == kind && (isWanted(field.key) || (!found && isOtherName)))
            found = &field;
    }
    return found ? schema.findAdded(kind, found->key) : nullptr;
}

void Reading::declare(std::vector<DeclaredField> fields)
{
    declared = std::move(fields);
    schema = Schema(declared);
}

void Reading::refuse(const SourcePlace& place, const std::string& cause)
{
    diagnostics.push_back(findingAt("bad-cell", Severity::Error, place, cause));
}

void Reading::refuse(const SourcePlace& place, const Failure& failure)
{
    refuse(place, failure.message);
    diagnostics.back().reason = failure.reason;
}

void Reading::warn(std::string_view code, const SourcePlace& place, const std::string& cause)
{
    diagnostics.push_back(findingAt(code, Severity::Warning, place, cause));
}

SourcePlace placeOf(const Grid& grid, const Row& row, std::size_t column, std::string_view heading)
{
    const bool hasCells = grid.separator != 0 || !grid.sheet.empty();
    std::string name = hasCells ? cellName(column, row.number, grid.sheet) : "Row " + inQuotes(row[0].text());
    name += heading.empty() ? "" : " (" + std::string(heading) + ')';
    return {grid.file, row.line, hasCells ? static_cast<int>(column + 1) : 0, std::move(name), grid.sheet};
}

} // namespace craftwright::importers
