#include "engine/model/records/declared_field.h"

#include "engine/model/records/kind_choices.h"

namespace craftwright {

template <>
inline constexpr auto enumChoices<FieldType> = std::to_array<Choice>({{"number", "Number"},
                                                                      {"whole", "Whole number"},
                                                                      {"flag", "Yes or no"},
                                                                      {"text", "Text"},
                                                                      {"player_text", "Text for players"},
                                                                      {"choice", "Choice"},
                                                                      {"tag", "Tag"},
                                                                      {"asset", "Unreal asset"},
                                                                      {"item", "Item"},
                                                                      {"recipe", "Recipe"},
                                                                      {"book", "Book"},
                                                                      {"station", "Station"},
                                                                      {"area", "Area"},
                                                                      {"loot_table", "Loot table"},
                                                                      {"source", "Source"},
                                                                      {"vendor", "Vendor"}});

const FieldTable& DeclaredField::table()
{
    static const FieldTable fields{
        "field",
        {
            field<&DeclaredField::key>("key", "Key", "Its name under extra, in formulas and in exports.").required(),
            field<&DeclaredField::of>("of", "Of", "The kind of record that has it.").required(),
            field<&DeclaredField::type>("type", "Type", "What it holds.").required(),
            field<&DeclaredField::label>("label", "Label", "What the editor calls it, if not by its key."),
            field<&DeclaredField::help>("help", "Help", "What it means, for tool tips and the Unreal header."),
            field<&DeclaredField::min>("min", "At least", "A lower value is an error.").only({"number", "whole"}),
            field<&DeclaredField::max>("max", "At most", "A higher value is an error.").only({"number", "whole"}),
            field<&DeclaredField::choices>("choices", "Choices", "The values that it may have, in order.")
                .required()
                .only({"choice"}),
            field<&DeclaredField::defaultValue>("default", "Default", "Its value in a record that leaves it out."),
            field<&DeclaredField::required>("required", "Required", "A record without a value is an error."),
            field<&DeclaredField::formula>("formula", "Formula",
                                           "Computes it from the record's other numbers, its stats and the parameters.")
                .only({"number", "whole", "flag"}),
            field<&DeclaredField::formerKeys>("former_keys", "Former keys",
                                              "Keys it had before, so that a sheet's old heading still finds it."),
        },
        "type"};
    return fields;
}

FieldType referenceTo(RecordKind kind)
{
    return static_cast<FieldType>(static_cast<int>(FieldType::Item) + static_cast<int>(kind));
}

Shape shapeOf(FieldType type)
{
    switch (type) {
    case FieldType::Number:
        return Shape::Number;
    case FieldType::Whole:
        return Shape::Whole;
    case FieldType::Flag:
        return Shape::Flag;
    case FieldType::Choice:
        return Shape::Choice;
    default:
        return Shape::Text;
    }
}

TextRole roleOf(FieldType type)
{
    if (type >= FieldType::Item)
        return referenceRole(static_cast<RecordKind>(static_cast<int>(type) - static_cast<int>(FieldType::Item)));
    return type == FieldType::Tag ? TextRole::Tag : type == FieldType::Asset ? TextRole::Asset : TextRole::Plain;
}

} // namespace craftwright
