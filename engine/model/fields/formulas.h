// A record's `formulas` tie its numbers to the project's parameters. The fields hold the results, so nothing else need
// know of them. A faulty formula leaves its field as it is, for the validator to report.
#pragma once

#include "engine/model/fields/expression.h"
#include "engine/model/fields/field_path.h"
#include "engine/model/records/project.h"

namespace craftwright {

struct Formula {
    /// As the record spells the path.
    std::string key;
    FieldPath field;
    std::string expression;
};

/// Those of a record's saved content whose keys name numbers.
std::vector<Formula> formulasIn(RecordKind kind, const Value& content, const Schema& schema = {});
/// The formula of one place, if it has one.
std::optional<Formula> formulaAt(RecordKind kind, const Value& content, const FieldPath& field,
                                 const Schema& schema = {});
/// The number that a key names.
Result<FieldPath> formulaField(RecordKind kind, const Value& content, std::string_view key, const Schema& schema = {});

/// After a place was set: a formula goes if its number was replaced or removed, and follows an entry that moved.
void carryFormulas(RecordKind kind, const Value& before, Value& after, const FieldPath& edited,
                   const Schema& schema = {});

/// Works out formulas for a project, which must outlive it, and whose items must not change meanwhile.
class Calculator {
public:
    explicit Calculator(const Project& project) : m_project(project) {}

    /// Rounded, if the place holds whole numbers or counts an item that is not divisible.
    double fitted(RecordKind kind, const Value& content, const FieldPath& field, double number);
    /// Writes every formula's result into its field. Returns whether a number changed.
    bool recompute(RecordKind kind, Value& content);

private:
    bool isDivisible(std::string_view item);

    const Project& m_project;
    std::optional<RecordIndex> m_index;
};

/// Brings every result up to date, as after loading.
void recomputeFormulas(Project& project);

} // namespace craftwright
