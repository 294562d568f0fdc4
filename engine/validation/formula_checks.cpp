#include "engine/model/fields/formulas.h"
#include "engine/validation/record_check.h"

#include <cmath>

namespace craftwright::validation {

void checkFormulas(RecordCheck& check, const Record& record, const Value& content)
{
    const RecordKind kind = check.ref().kind;
    const Schema& schema = check.facts().schema();
    const Parameters& parameters = check.facts().project().head.settings.parameters;
    std::set<std::vector<PathStep>> tied;
    for (const auto& [key, expression] : record.formulas) {
        const FieldPath entry = FieldPath("formulas") / key;
        const auto field = formulaField(kind, content, key, schema);
        const auto result = evaluate(expression, parameters);
        if (!field) {
            check.report(codes::badFormula, entry, field.error().message);
        } else if (!tied.insert(field->steps).second) {
            check.report(codes::badFormula, entry, "another formula is for the same number");
        } else if (!result) {
            Speller names;
            for (const auto& [name, value] : parameters)
                names.add(name);
            const std::string& unknown = result.error().unknownName;
            check.report(codes::badFormula, entry, result.error().message,
                         unknown.empty() ? "" : names.nearest(unknown));
        } else if (const Type& type = *placeAt(schema.type(kind), *field)->type; !type.accepts(std::round(*result))) {
            check.report(codes::badFormula, entry, "its result, " + formatNumber(*result) + ", is too large");
        }
    }
}

} // namespace craftwright::validation
