#include "engine/unreal/row_header.h"

#include "engine/unreal/text_syntax.h"

namespace craftwright::unreal {
namespace {

/// Unreal reports members that a struct leaves uninitialised.
std::string initializerOf(const Property& member)
{
    const Value value = member.field && member.source == MemberSource::Field ? member.field->defaultValue : Value();
    const PropertyType& type = *member.type;
    if (type.kind == PropertyKind::Bool)
        return value.flag() ? " = true" : " = false";
    if (type.kind == PropertyKind::Number)
        return " = " + numberText(value.number());
    if (type.kind == PropertyKind::Enum)
        return " = " + type.name + "::" + type.enumeratorFor(value);
    if (type.kind != PropertyKind::Struct || type.isDeclared)
        return {};
    std::vector<std::string> parts;
    while (parts.size() < type.members.size())
        parts.push_back(numberText(value.isNull() ? 0 : value.list()[parts.size()].number()));
    return " = " + type.name + '(' + join(parts, ", ") + ')';
}

/// Users' text on one line, and unable to end a comment or a string.
std::string harmless(std::string_view text)
{
    std::string line(text);
    std::ranges::replace_if(line, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\\'; }, ' ');
    std::ranges::replace(line, '"', '\'');
    for (const char* pair : {"*/", "/*", "??"}) {
        for (std::size_t at = line.find(pair); at != std::string::npos; at = line.find(pair, at))
            line.insert(at + 1, 1, ' ');
    }
    return line;
}

std::string commentOn(const Property& member)
{
    if (member.source == MemberSource::Depth)
        return "0 for an alternative itself. The alternatives of a nested AnyOf follow it, one deeper.";
    if (member.source == MemberSource::Presence)
        return "Whether the next member is set.";
    if (member.source == MemberSource::AsWritten)
        return "Lets Craftwright import this row back exactly. A game has no use for it.";
    if (!member.field)
        return {};
    const std::string_view unit = unitSymbol(member.field->type->innermost().unit);
    const bool isPlain = !unit.empty() && static_cast<unsigned char>(unit.front()) < 0x80;
    if (!member.field->formula.empty())
        return harmless(
            trimmed(std::string(member.field->help) + " Computed as " + std::string(member.field->formula) + '.'));
    return harmless(member.field->help) + (isPlain ? " In " + std::string(unit) + '.' : "");
}

std::string enumDeclaration(const PropertyType& type)
{
    std::string text = "UENUM(BlueprintType)\nenum class " + type.name + " : uint8\n{\n";
    for (const Choice& choice : type.source->choices) {
        const std::string& name = type.enumeratorFor(choice.key);
        const bool losesSpelling = choice.key == choice.label && name != choice.key;
        text += '\t' + name + (losesSpelling ? " UMETA(DisplayName = \"" + harmless(choice.label) + "\")" : "") + ",\n";
    }
    return text + "};\n";
}

std::string structDeclaration(const PropertyType& type)
{
    std::string text = "USTRUCT(BlueprintType)\nstruct " + type.name + (type.isRow ? " : public FTableRowBase" : "") +
                       "\n{\n\tGENERATED_BODY()\n";
    for (const Property& member : type.members) {
        const std::string comment = commentOn(member);
        text += '\n' + (comment.empty() ? "" : "\t/** " + comment + " */\n");
        text += "\tUPROPERTY(EditAnywhere, BlueprintReadOnly, Category = \"Crafting\")\n";
        text += '\t' + member.type->name + ' ' + member.name + initializerOf(member) + ";\n";
    }
    return text + "};\n";
}

} // namespace

std::string rowHeader(const Layouts& layouts)
{
    std::string text =
        R"(// The row structs of the DataTables that Craftwright exports. Each export writes this file anew.
#pragma once

)";
    for (const char* header : {"CoreMinimal", "Engine/DataTable", "GameplayTagContainer", "UObject/PrimaryAssetId"})
        text += "#include \"" + std::string(header) + ".h\"\n";
    text += "#include \"" + std::string(rowHeaderStem) + ".generated.h\"\n\nclass UTexture2D;\n";
    for (const PropertyType& type : layouts.types()) {
        if (type.isDeclared)
            text += '\n' + (type.kind == PropertyKind::Enum ? enumDeclaration(type) : structDeclaration(type));
    }
    return text;
}

} // namespace craftwright::unreal
