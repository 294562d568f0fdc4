#include "app/editor/text/summaries.h"

#include "app/charts/wording.h"
#include "app/editor/text/typed_lines.h"
#include "app/editor/text/value_text.h"
#include "app/editor/text/vocabulary.h"

namespace craftwright::editor {
namespace {

// In a wording, {key} stands for that field, and a part in [brackets] is left out unless all of its fields are set.
struct Wording {
    std::string_view table;
    /// The value of the table's discriminator; empty if it has none.
    std::string_view variant;
    std::string_view pattern;
};

constexpr auto wordings = std::to_array<Wording>({
    {"action", "give", "Give {count} {item} to {who}"},
    {"action", "take", "Take {count} {item} from {who}"},
    {"action", "craft", "{who} crafts {count} × {recipe}[ at {station}]"},
    {"action", "ask", "{who} asks about {count} × {recipe}[ at {station}]"},
    {"action", "cancel", "{who} cancels[ job {job}][ at {station}]"},
    {"action", "unlock", "{who} learns[ {recipe}][ the book {book}]"},
    {"action", "move", "{who} moves to {position}"},
    {"action", "use", "{who} uses {item} on {on}[ at {station}]"},
    {"action", "upgrade", "Upgrade {who}"},
    {"action", "destroy", "Destroy {who}"},
    {"action", "place", "Place {who}"},
    {"action", "save", "{who} saves[ to {slot}]"},
    {"action", "load", "{who} loads[ from {slot}]"},
    {"action", "deposit", "{who} deposits {count} {item} for {recipe}"},
    {"action", "withdraw", "{who} withdraws {count} {item} from {recipe}"},
    {"action", "attach", "{who} attaches {item} to {on}"},
    {"action", "detach", "{who} detaches {item} from {on}"},
    {"action", "drop", "{who} drops {count} {item}"},
    {"action", "pick_up", "{who} picks up {count} {item}"},
    {"action", "gather", "{who} gathers {count} × {item}"},
    {"action", "build", "{who} builds {station}"},
    {"action", "set", "Change {who}[ · {skills}][ · tags {tags}][ · {quests}]"},
    {"action", "move_area", "Move {area} to {position}"},
    {"action", "remove_area", "Remove {area}"},
    {"action", "harvest", "{who} harvests {count} × {source}"},
    {"action", "buy", "{who} buys {count} × {item} from {vendor}"},
    {"action", "sell", "{who} sells {count} × {item} to {vendor}"},
    {"action", "put", "{who} puts {count} {item} into {station}"},
    {"action", "collect", "{who} collects[ {item}] from {station}"},
    {"action", "hand", "{who} hands {count} {item} to {to}"},
    {"action", "throw", "{who} throws {count} {item} to {position}"},
    {"action", "pack", "{who} packs {count} {item} into {on}"},
    {"action", "unpack", "{who} unpacks[ {item} from] {on}"},
    {"action", "set_station", "Change {who}[ · range {use_range}][ · key {key}]"},
    {"action", "add_area", "Add {area}"},
    {"action", "set_area", "Change {area}[ · tags {tags}][ · priority {priority}][ · falloff {edge_falloff}]"},
    {"action", "ask_area", "Ask who is in {area}"},
    {"condition", "knows", "Knows {book}"},
    {"condition", "rounds", "At least {count} rounds"},
    {"condition", "tag_query", "Has tags[ · all of {all}][ · any of {any}][ · none of {none}]"},
    {"condition", "has_item", "Has {count} {item}"},
    {"condition", "skill", "{skill} level {level}"},
    {"condition", "quest", "{quest} is {state}"},
    {"condition", "in_area", "In {tag}"},
    {"condition", "any_of", "Any of: {of}"},
    {"automation entry", "", "{recipe}[ when {when}]"},
    {"check", "", "[{skill} + ]d{die} reaches {dc}"},
    {"chart", "", "{name}"},
    {"map", "", "[{level} · ]{picture}"},
    {"crafter", "", "{id}[ · wants {goals}][ · holds {stock}]"},
    {"gather", "", "{count} in {seconds}[ with {tool}][ in {area}]"},
    {"goal", "", "[{count} ][{item}][Learn {book}][Build {station}][, tier {tier}][Train {skill}][ to level {level}]"},
    {"need", "", "[{count} ][{item}][any {tags}] every {every}"},
    {"sessions", "", "{play} in every {every}"},
    {"inventory", "", "[{slots} slots][{grid} grid][ · up to {max_weight} in weight][ · ageing {spoil_rate}]"},
    {"burner", "", "{rate} a second[ from {tags}]"},
    {"spoilage", "", "After {after}[ into {into}]"},
    {"placement", "", "{id} · [{copies} × ]{station}[, tier {tier}][ · makes {automation}]"},
    {"reaction", "", "{main} on {secondary}"},
    {"sensor", "", "{item}[ in {in}][ is below {below}][ is at least {at_least}]"},
    {"socket", "", "{name}[ ({tags})]"},
    {"stage", "", "[{name} ]{duration}"},
    {"storage", "", "{id}[ · {inventory}][ · holds {stock}]"},
    {"target", "", "{metric}[, {stat}][ ≥ {min}][ ≤ {max}]"},
    {"upgrade", "", "Upgrade[ · speed {speed}][ · quality {quality}][ · {tags}][ · costs {cost}]"},
});

constexpr std::string_view timingPattern = "[, every {every}][, {times} times][, if {if}]";

std::string fieldSummary(const Type& type, const Value& value, const Vocabulary& vocabulary)
{
    if (value.isNull() || value == Value(""))
        return "?";
    if (type.role == TextRole::Metric) {
        if (const auto metric = parseMetric(value.text()))
            return charts::metricLabel(*metric, vocabulary.index());
    }
    return displayText(type, value, vocabulary);
}

std::string filledIn(std::string_view pattern, const Type& type, const Value& object, const Vocabulary& vocabulary)
{
    std::string text;
    std::size_t partStart = 0;
    bool partIsSet = true;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '[') {
            partStart = text.size();
            partIsSet = true;
        } else if (pattern[at] == ']') {
            text.resize(partIsSet ? text.size() : partStart);
        } else if (pattern[at] == '{') {
            const std::size_t end = pattern.find('}', at);
            const Field* field = type.findField(pattern.substr(at + 1, end - at - 1));
            CW_ASSERT(field != nullptr);
            const Value* value = object.find(field->key);
            partIsSet = partIsSet && value;
            text +=
                fieldSummary(typeForPeople(type, object, field->key), value ? *value : field->defaultValue, vocabulary);
            at = end;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string setFieldsText(const FieldTable& table, const Value& object, const Vocabulary& vocabulary)
{
    std::vector<std::string> parts;
    for (const Field& field : table.fields) {
        if (const Value* value = object.find(field.key))
            parts.push_back(std::string(field.label) + " " + displayText(*field.type, *value, vocabulary));
    }
    return parts.empty() ? "Empty " + std::string(table.name) : join(parts, " · ");
}

} // namespace

std::string summaryOf(const Type& type, const Value& object, const Vocabulary& vocabulary)
{
    if (isTypedLine(type))
        return typedLineText(type, object, vocabulary);
    const FieldTable& table = type.table();
    if (type.table == &DeclaredField::table)
        return filledIn("{of} · {key} · {type}[ = {formula}]", type, object, vocabulary);
    const Value* variant = table.discriminator.empty() ? nullptr : object.find(table.discriminator);
    const auto wording = std::ranges::find_if(wordings, [&](const Wording& candidate) {
        return candidate.table == table.name && equalIgnoringCase(candidate.variant, variant ? variant->text() : "");
    });
    if (wording == wordings.end())
        return setFieldsText(table, object, vocabulary);

    std::string text = filledIn(wording->pattern, type, object, vocabulary);
    if (constexpr std::string_view dot = " · "; text.starts_with(dot))
        text.erase(0, dot.size());
    if (type.table == &Action::table) {
        const bool isRandom = fromValue<Action>(object).arrival == Arrival::Poisson;
        return filledIn("{time} · ", type, object, vocabulary) + text +
               filledIn(timingPattern, type, object, vocabulary) + (isRandom ? ", at random" : "");
    }
    if (type.table != &Condition::table)
        return text;
    const auto condition = fromValue<Condition>(object);
    return std::string(condition.negated ? "Not: " : "") + (condition.testsStation() ? "The station: " : "") + text +
           (condition.perRound ? " for each round" : "");
}

} // namespace craftwright::editor
