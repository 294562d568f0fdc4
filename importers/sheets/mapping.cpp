#include "importers/sheets/mapping.h"

#include "engine/model/fields/field_codec.h"
#include "engine/model/fields/field_path.h"
#include "engine/model/records/project.h"

namespace craftwright {

template <>
inline constexpr auto enumChoices<importers::Holds> =
    std::to_array<Choice>({{"nothing", "Nothing to import"},
                           {"recipes", "A recipe in each row"},
                           {"recipe_lines", "An ingredient in each row"},
                           {"items", "An item in each row"},
                           {"stations", "A station in each row"}});

template <>
inline constexpr auto enumChoices<importers::DecimalMark> =
    std::to_array<Choice>({{"unknown", "Unknown"}, {"point", "Point"}, {"comma", "Comma"}});

} // namespace craftwright

namespace craftwright::importers {
namespace {

std::vector<ColumnRole> rolesOf(RecordKind kind)
{
    std::vector<ColumnRole> roles;
    const Role end = kind == RecordKind::Recipe ? Role::OwnField : Role::Ingredient;
    for (int number = 0; number < static_cast<int>(end); ++number) {
        const auto role = static_cast<Role>(number);
        roles.push_back({role, std::string(keyOf(role)), std::string(labelOf(role))});
    }
    if (kind == RecordKind::Recipe) {
        for (const char* key : {"tags", "stack", "value"}) {
            const Field* field = Item::table().find(key);
            roles.push_back(
                {Role::ProductField, "item." + std::string(key), "Product's " + foldCase(field->label), field});
        }
    }
    for (const Field& field : recordTable(kind).fields) {
        const bool fitsACell = field.type->innermost().shape != Shape::Struct && field.type->shape != Shape::Tuple &&
                               field.key != "formulas" && field.key != "random_stats";
        if (fitsACell && std::ranges::count(roles, field.key, &ColumnRole::key) == 0)
            roles.push_back({Role::OwnField, std::string(field.key), std::string(field.label), &field});
    }
    return roles;
}

} // namespace

const FieldTable& TableMapping::table()
{
    static const FieldTable fields{"table",
                                   {field<&TableMapping::sheet>("sheet", "Sheet", ""),
                                    field<&TableMapping::holds>("holds", "Holds", ""),
                                    field<&TableMapping::columns>("columns", "Columns", "")}};
    return fields;
}

const FieldTable& SheetMapping::table()
{
    static const FieldTable fields{"mapping",
                                   {field<&SheetMapping::sources>("sources", "Sources", ""),
                                    field<&SheetMapping::encoding>("encoding", "Encoding", ""),
                                    field<&SheetMapping::decimal>("decimal", "Decimal mark", ""),
                                    field<&SheetMapping::dataTables>("data_tables", "DataTables", ""),
                                    field<&SheetMapping::tables>("tables", "Tables", "")}};
    return fields;
}

Result<SheetMapping> mappingFrom(const Value& content)
{
    std::optional<Failure> fault;
    walk(content, Codec<SheetMapping>::type, [&](const FieldPath& path, const Place& place, const Value& value) {
        if (!fault && !place.type->accepts(value))
            fault = {(path.empty() ? "a mapping" : path.toString()) + " must be " + place.type->describe() + ", not " +
                     value.describe()};
        for (const Value::Member& member : value.map()) {
            if (!fault && place.type->shape == Shape::Struct && !place.type->table().find(member.key))
                fault = {"a mapping has no key " + inQuotes((path / member.key).toString())};
        }
        return !fault;
    });
    return fault ? Result<SheetMapping>(*fault) : fromValue<SheetMapping>(content);
}

const std::vector<ColumnRole>& rolesIn(Holds holds)
{
    static const std::array roles{rolesOf(RecordKind::Item), rolesOf(RecordKind::Recipe), rolesOf(RecordKind::Station)};
    return roles[kindHeld(holds) == RecordKind::Recipe ? 1 : holds == Holds::Stations ? 2 : 0];
}

const ColumnRole* findRole(Holds holds, std::string_view key)
{
    const auto role = std::ranges::find(rolesIn(holds), foldCase(key), &ColumnRole::key);
    return role == rolesIn(holds).end() ? nullptr : &*role;
}

const ColumnRole* findFieldRole(Holds holds, Role whose, std::string_view fieldKey)
{
    const auto found = std::ranges::find_if(
        rolesIn(holds), [&](const ColumnRole& each) { return each.role == whose && each.field->key == fieldKey; });
    return found == rolesIn(holds).end() ? nullptr : &*found;
}

RecordKind kindHeld(Holds holds)
{
    return holds == Holds::Recipes || holds == Holds::RecipeLines ? RecordKind::Recipe
           : holds == Holds::Stations                             ? RecordKind::Station
                                                                  : RecordKind::Item;
}

std::span<const Choice> holdsChoices()
{
    return enumChoices<Holds>;
}

} // namespace craftwright::importers
