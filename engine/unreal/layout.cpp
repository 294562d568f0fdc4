#include "engine/unreal/layout.h"

#include "engine/model/records/project.h"

namespace craftwright::unreal {
namespace {

constexpr std::string_view typePrefix = "Craftwright";

class Layouts {
public:
    Layouts()
    {
        for (const RecordKind kind : tableKinds) {
            const Type& type =
                kind == RecordKind::Project ? *ProjectHead::table().find("settings")->type : recordType(kind);
            rows.push_back(ofStruct(type, Nesting::Row));
        }
    }

    std::deque<PropertyType> types;
    std::vector<const PropertyType*> rows;

private:
    enum class Nesting { Row, Member, WithinItself };

    const PropertyType* add(PropertyType type)
    {
        const auto known = std::ranges::find_if(
            types, [&](const PropertyType& other) { return other.name == type.name && other.source == type.source; });
        return known != types.end() ? &*known : &types.emplace_back(std::move(type));
    }

    const PropertyType* ofStruct(const Type& type, Nesting nesting)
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
        return add(std::move(layout));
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
            return add({Number, field.bounds.max <= maxCount ? "int32" : "int64", &type});
        case Shape::Number:
            return add({Number, "double", &type});
        case Shape::Text:
            return ofText(type, field);
        case Shape::Choice:
            return add({.kind = Enum,
                        .name = "E" + std::string(typePrefix) + pascalCase(table.name) + pascalCase(field.key),
                        .source = &type,
                        .isDeclared = true});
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
        if (referredKind(type.role))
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
};

const Layouts& layouts()
{
    static const Layouts all;
    return all;
}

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
    return names.at(tablePosition(kind));
}

const PropertyType& rowType(RecordKind kind)
{
    return *layouts().rows.at(tablePosition(kind));
}

const std::deque<PropertyType>& allPropertyTypes()
{
    return layouts().types;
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
