#include "engine/unreal/layout.h"

#include "engine/model/base/asset_name.h"
#include "engine/model/fields/computed_fields.h"

namespace craftwright::unreal {
namespace {

constexpr std::string_view typePrefix = "Craftwright";

/// Each is distinct without case, and none is a word that Unreal Header Tool refuses or adds itself.
std::vector<std::string> enumeratorsOf(const Type& type)
{
    NameMap<bool> taken;
    for (const char* reserved : {"true", "false", "max", "null"})
        taken.insert(reserved, true);
    std::vector<std::string> names;
    for (const Choice& choice : type.choices) {
        const std::string stem = identifierFor(choice.key);
        std::string& name = names.emplace_back(stem);
        for (int number = 2; !taken.insert(name, true); ++number)
            name = stem + '_' + std::to_string(number);
    }
    return names;
}

class LayoutBuilder {
public:
    LayoutBuilder(const Schema& schema, std::deque<PropertyType>& types) : m_schema(schema), m_types(types) {}

    const PropertyType* rowOf(RecordKind kind)
    {
        const Type& type =
            kind == RecordKind::Project ? *ProjectHead::table().find("settings")->type : recordType(kind);
        PropertyType layout = structOf(type, Nesting::Row);
        const std::vector<const Field*> leftOut = fieldsThatNeedCosts(m_schema, kind);
        const std::size_t builtIn = layout.members.size();
        for (const Field& field : m_schema.addedFields(kind)) {
            if (std::ranges::count(leftOut, &field) == 0)
                addOwnMembers(layout, type.table(), field);
        }
        for (Property& member : std::span(layout.members).subspan(builtIn))
            member.isOwn = true;
        return add(std::move(layout));
    }

private:
    enum class Nesting { Row, Member, WithinItself };

    const PropertyType* add(PropertyType type)
    {
        const auto known = std::ranges::find_if(
            m_types, [&](const PropertyType& other) { return other.name == type.name && other.source == type.source; });
        return known != m_types.end() ? &*known : &m_types.emplace_back(std::move(type));
    }

    const PropertyType* ofStruct(const Type& type, Nesting nesting) { return add(structOf(type, nesting)); }

    PropertyType structOf(const Type& type, Nesting nesting)
    {
        const FieldTable& table = type.table();
        const char* suffix = nesting == Nesting::Row ? "Row" : nesting == Nesting::WithinItself ? "Alternative" : "";
        PropertyType layout{.kind = PropertyKind::Struct,
                            .name = "F" + std::string(typePrefix) + pascalCase(table.name) + suffix,
                            .source = &type,
                            .isDeclared = true,
                            .isRow = nesting == Nesting::Row};
        for (const Field& field : table.fields) {
            if (field.isEditorOnly || &field == Settings::table().find("runtime"))
                continue;
            if (field.type->element != &type) {
                addMembers(layout, table, field);
            } else if (nesting != Nesting::WithinItself) {
                layout.members.push_back(
                    {memberName(field), arrayOf(*field.type, ofStruct(type, Nesting::WithinItself)), &field});
            } else if (&table == &Condition::table()) {
                // Only conditions can nest any deeper.
                layout.flattenedKey = field.key;
                layout.members.push_back({"Depth", add({PropertyKind::Number, "int32"}), nullptr, MemberSource::Depth});
            }
        }
        if (layout.isRow)
            layout.members.push_back({std::string(asWrittenMember), add({PropertyKind::String, "FString"}), nullptr,
                                      MemberSource::AsWritten});
        std::ranges::stable_partition(layout.members,
                                      [](const Property& member) { return !member.field || !member.field->isLater; });
        return layout;
    }

    /// Text says by itself that it is not set.
    void addOwnMembers(PropertyType& layout, const FieldTable& table, const Field& field)
    {
        const std::string name = ownMemberName(field.key);
        if (field.isOptional && !field.isRequired && field.type->shape != Shape::Text)
            layout.members.push_back(
                {"bHas" + name, add({PropertyKind::Bool, "bool"}), &field, MemberSource::Presence});
        layout.members.push_back({name, ofType(*field.type, table, field), &field});
    }

    void addMembers(PropertyType& layout, const FieldTable& table, const Field& field)
    {
        const PropertyType* type = ofType(*field.type, table, field);
        if (field.isOptional && !field.isRequired && field.defaultValue.isNull() &&
            type->kind != PropertyKind::SoftObject)
            layout.members.push_back(
                {"bHas" + memberName(field), add({PropertyKind::Bool, "bool"}), &field, MemberSource::Presence});
        layout.members.push_back({memberName(field), type, &field});
    }

    static std::string memberName(const Field& field)
    {
        if (!field.runtimeName.empty())
            return std::string(field.runtimeName);
        return (field.type->shape == Shape::Flag ? "b" : "") + pascalCase(field.key);
    }

    const PropertyType* ofType(const Type& type, const FieldTable& table, const Field& field)
    {
        using enum PropertyKind;
        switch (type.shape) {
        case Shape::Flag:
            return add({Bool, "bool", &type});
        case Shape::Whole:
            return add(
                {Number,
                 field.bounds.max <= maxCount && (field.save || field.bounds.min >= -maxCount) ? "int32" : "int64",
                 &type});
        case Shape::Number:
            return add({Number, "double", &type});
        case Shape::Text:
            return ofText(type, field);
        case Shape::Choice:
            return add({.kind = Enum,
                        .name = "E" + std::string(typePrefix) + pascalCase(table.name) + identifierFor(field.key),
                        .source = &type,
                        .isDeclared = true,
                        .enumerators = enumeratorsOf(type)});
        case Shape::List:
            if (type.element->role == TextRole::Tag)
                return add({TagContainer, "FGameplayTagContainer", &type});
            return arrayOf(type, ofType(*type.element, table, field));
        case Shape::Tuple:
            return ofTuple(type, ofType(*type.element, table, field));
        case Shape::Map: {
            const PropertyType* key = ofType(*type.key, table, field);
            const PropertyType* element = ofType(*type.element, table, field);
            return add({Map, "TMap<" + key->name + ", " + element->name + ">", &type, element, key});
        }
        case Shape::Struct:
            return ofStruct(type, Nesting::Member);
        case Shape::Any:
            break;
        }
        return add({String, "FString", &type});
    }

    const PropertyType* arrayOf(const Type& type, const PropertyType* element)
    {
        return add({PropertyKind::Array, "TArray<" + element->name + ">", &type, element});
    }

    const PropertyType* ofText(const Type& type, const Field& field)
    {
        using enum PropertyKind;
        if (field.isPlayerText)
            return add({Text, "FText", &type});
        if (field.key == "icon")
            return add({SoftObject, "TSoftObjectPtr<UTexture2D>", &type});
        if (type.role == TextRole::Asset)
            return add({SoftObject, "TSoftObjectPtr<UObject>", &type});
        if (const auto kind = referredKind(type.role); kind && !primaryAssetType(*kind).empty())
            return add({AssetId, "FPrimaryAssetId", &type});
        if (type.role == TextRole::Tag)
            return add({Tag, "FGameplayTag", &type});
        if (type.role == TextRole::Plain || type.role == TextRole::Id)
            return add({String, "FString", &type});
        return add({Name, "FName", &type});
    }

    const PropertyType* ofTuple(const Type& type, const PropertyType* part)
    {
        PropertyType layout{.kind = PropertyKind::Struct, .source = &type};
        if (type.unit == Unit::Centimetres)
            layout.name = type.parts.size() == 3 ? "FVector" : "FVector2D";
        else if (type.unit == Unit::Things)
            layout.name = "FIntPoint";
        layout.isDeclared = layout.name.empty();
        if (layout.isDeclared)
            layout.name = "F" + std::string(typePrefix) + "Range";
        for (std::size_t index = 0; index < type.parts.size(); ++index)
            layout.members.push_back(
                {layout.isDeclared ? std::string(type.parts[index]) : std::string(1, "XYZ"[index]), part});
        return add(std::move(layout));
    }

    const Schema& m_schema;
    std::deque<PropertyType>& m_types;
};

std::size_t tablePosition(RecordKind kind)
{
    return static_cast<std::size_t>(std::ranges::find(tableKinds, kind) - tableKinds.begin());
}

} // namespace

std::string_view tableName(RecordKind kind)
{
    constexpr std::array<std::string_view, tableKinds.size()> names{"DT_Items",    "DT_Recipes", "DT_RecipeBooks",
                                                                    "DT_Stations", "DT_Areas",   "DT_LootTables",
                                                                    "DT_Sources",  "DT_Vendors", "DT_Settings"};
    return names.at(tablePosition(kind));
}

std::string_view primaryAssetType(RecordKind kind)
{
    if (kind == RecordKind::LootTable)
        return "CraftwrightLootTable";
    constexpr std::array<std::string_view, 3> names{"PulseItem", "PulseRecipe", "PulseRecipeBook"};
    return tablePosition(kind) < names.size() ? names.at(tablePosition(kind)) : "";
}

const std::string& PropertyType::enumeratorFor(const Value& choice) const
{
    const Choice* found = source->findChoice(choice.text());
    return enumerators.at(found ? static_cast<std::size_t>(found - source->choices.data()) : 0);
}

Layouts::Layouts(Schema schema) : m_schema(std::move(schema))
{
    LayoutBuilder builder(m_schema, *m_types);
    for (const RecordKind kind : tableKinds)
        m_rows.push_back(builder.rowOf(kind));
}

const PropertyType& Layouts::rowOf(RecordKind kind) const
{
    return *m_rows.at(tablePosition(kind));
}

std::string ownMemberName(std::string_view key)
{
    const auto isCapitalAt = [](std::string_view text, std::size_t at) {
        return at < text.size() && text[at] >= 'A' && text[at] <= 'Z';
    };
    if (key.starts_with('b') && isCapitalAt(key, 1))
        return 'b' + identifierFor(key.substr(1));
    const std::string name = identifierFor(key);
    constexpr std::array everyRowHas{"Super", "ThisClass", "StaticStruct", "OnPostDataImport", "OnDataTableChanged"};
    const bool mayBeType = isCapitalAt(name, 1) && std::string_view("EFTU").find(name[0]) != std::string_view::npos;
    return mayBeType || std::ranges::count(everyRowHas, name) > 0 ? name + '_' : name;
}

std::string pascalCase(std::string_view key)
{
    std::string name;
    bool startsWord = true;
    for (const char c : key) {
        const bool isGap = c == '_' || c == ' ';
        if (!isGap)
            name += startsWord && c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
        startsWord = isGap;
    }
    return name;
}

} // namespace craftwright::unreal
