#include "app/editor/text/phrases.h"

#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "engine/model/records/project.h"

#include <QRegularExpression>

namespace craftwright::editor {
namespace {

struct PhrasePart {
    std::string_view before;
    std::string_view key;
    std::string_view after;
    /// It is always written, and its words may be left out.
    bool isMain = false;
};

struct Phrase {
    const FieldTable& (*table)();
    std::string_view example;
    std::vector<PhrasePart> parts;
};

/// Null for a type that has none.
const Phrase* phraseOf(const Type& type)
{
    static const std::vector<Phrase> phrases{
        {&Gather::table,
         "3 in 5 s with Tool.Pick in Area.Cave",
         {{"", "count", " in "},
          {"", "seconds", "", true},
          {" with ", "tool"},
          {" in ", "area"},
          {"; wear ", "wear"},
          {"; speed ", "speed_stat"}}},
        {&Spoilage::table, "After 2 h into Mould", {{"After ", "after", "", true}, {" into ", "into"}}},
        {&Burner::table, "2 a second from Item.Fuel", {{"", "rate", " a second", true}, {" from ", "tags"}}},
        {&Reaction::table, "Flint on Steel", {{"", "main", "", true}, {" on ", "secondary"}}},
    };
    const auto found = std::ranges::find(phrases, type.table, &Phrase::table);
    return type.shape != Shape::Struct || found == phrases.end() ? nullptr : &*found;
}

QRegularExpression patternOf(const Phrase& phrase)
{
    QString pattern;
    for (const PhrasePart& part : phrase.parts) {
        const auto words = [&](std::string_view text) { return "(?:" + toQt(text) + (part.isMain ? ")?" : ")"); };
        const QString value = part.key == "count" ? "([0-9.]+)" : "(.+?)";
        pattern += "(?:" + words(part.before) + value + words(part.after) + (part.isMain ? ")" : ")?");
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption);
}

} // namespace

bool isPhrase(const Type& type)
{
    return phraseOf(type) != nullptr;
}

std::string_view exampleOfPhrase(const Type& type)
{
    return phraseOf(type)->example;
}

std::string phraseText(const Type& type, const Value& object, const Vocabulary& vocabulary)
{
    std::string text;
    for (const PhrasePart& part : phraseOf(type)->parts) {
        const Field& field = *type.table().find(part.key);
        if (const Value* value = object.find(part.key); value || part.isMain)
            text.append(part.before)
                .append(editText(*field.type, value ? *value : field.defaultValue, vocabulary))
                .append(part.after);
    }
    return text;
}

Result<Value> parsePhrase(const Type& type, std::string_view text, const Value& previous, const Vocabulary& vocabulary)
{
    const Phrase& phrase = *phraseOf(type);
    const QRegularExpressionMatch match = patternOf(phrase).match(toQt(text).simplified());
    const std::string advice = "write it like " + std::string(phrase.example);
    if (!match.hasMatch())
        return Failure{advice};
    Value object = previous.isMap() ? previous : Value::Map();
    for (int group = 0; const PhrasePart& part : phrase.parts) {
        object.erase(part.key);
        const std::string typed = match.captured(++group).toStdString();
        if (typed.empty())
            continue;
        const Result<Value> value = parseText(*type.table().find(part.key)->type, typed, {}, vocabulary);
        if (!value)
            return Failure{value.error().message.substr(0, value.error().message.find(';')) + "; " + advice};
        if (*value != type.table().find(part.key)->defaultValue || previous.find(part.key))
            object[part.key] = *value;
    }
    return object;
}

} // namespace craftwright::editor
