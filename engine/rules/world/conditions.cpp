#include "engine/rules/world/conditions.h"

namespace craftwright::rules {
namespace {

/// How deep areas may depend on other areas through `in_area`.
constexpr std::size_t deepestAreaChain = 4;

class Evaluator {
public:
    Evaluator(const World& world, OwnerIndex who, Position at) : m_world(world), m_who(who), m_at(at) {}

    bool passes(const CompiledCondition& condition) { return holds(condition) != condition.negated; }

    /// An area never admits anyone on the strength of being in it.
    bool admits(AreaSlot area)
    {
        const Conditions& conditions = m_world.setup().conditionsOf(area);
        if (conditions.empty())
            return true;
        if (m_asking.size() == deepestAreaChain || std::ranges::count(m_asking, area) > 0)
            return false;
        m_asking.push_back(area);
        const bool admitted = std::ranges::all_of(conditions, [this](const auto& test) { return passes(test); });
        m_asking.pop_back();
        return admitted;
    }

private:
    bool holds(const CompiledCondition& condition)
    {
        const Character& character = m_world[m_who].character;
        switch (condition.type) {
        case ConditionType::TagQuery:
            return character.tags.hasAll(condition.all) && !character.tags.hasAny(condition.none) &&
                   (condition.any.empty() || character.tags.hasAny(condition.any));
        case ConditionType::HasItem:
            return m_world.count(m_who, condition.held.item) >= condition.held.count;
        case ConditionType::Skill:
            return character.skills.level(condition.skill) >= *condition.written->level;
        case ConditionType::Quest:
            return character.quests.get(condition.quest) == condition.state;
        case ConditionType::InArea:
            return std::ranges::any_of(m_world.areas().at(m_at, condition.written->tag),
                                       [this](const AreaHit& hit) { return admits(hit.slot); });
        case ConditionType::AnyOf:
            return std::ranges::any_of(condition.of, [this](const auto& test) { return passes(test); });
        }
        return false;
    }

    const World& m_world;
    OwnerIndex m_who;
    Position m_at;
    std::vector<AreaSlot> m_asking;
};

std::string listed(const std::vector<Tag>& tags, std::string_view separator)
{
    std::vector<std::string> texts(tags.size());
    std::ranges::transform(tags, texts.begin(), &Tag::text);
    return join(texts, separator);
}

/// What the condition asks for, whether or not it is negated.
std::string subjectOf(const Catalog& catalog, const CompiledCondition& condition)
{
    const Condition& written = *condition.written;
    std::vector<std::string> parts;
    switch (condition.type) {
    case ConditionType::TagQuery:
        if (!written.all.empty())
            parts.push_back("the tag " + listed(written.all, " and "));
        if (!written.any.empty())
            parts.push_back("the tag " + listed(written.any, " or "));
        if (!written.none.empty())
            parts.push_back("no tag " + listed(written.none, " or "));
        return parts.empty() ? "any tags" : join(parts, ", and ");
    case ConditionType::HasItem:
        return formatNumber(written.count.value) + ' ' + catalog.displayName(condition.held.item);
    case ConditionType::Skill:
        return written.skill.text() + " level " + std::to_string(written.level->value);
    case ConditionType::Quest:
        return "the quest " + written.quest.text() + " to be " + written.state;
    case ConditionType::InArea:
        return "an area tagged " + written.tag.text();
    case ConditionType::AnyOf:
        for (const CompiledCondition& part : condition.of)
            parts.push_back(demandOf(catalog, part));
        break;
    }
    return join(parts, " or ");
}

} // namespace

bool passes(const World& world, OwnerIndex who, const CompiledCondition& condition)
{
    return passesAt(world, who, condition, world.positionOf(who));
}

bool passesAt(const World& world, OwnerIndex who, const CompiledCondition& condition, Position place)
{
    return Evaluator(world, who, place).passes(condition);
}

const CompiledCondition* firstFailure(const World& world, OwnerIndex who, const Conditions& conditions)
{
    for (const CompiledCondition& condition : conditions) {
        if (!passes(world, who, condition))
            return &condition;
    }
    return nullptr;
}

std::vector<AreaHit> areasAround(const World& world, OwnerIndex who, const Tag& tag)
{
    const Position place = world.positionOf(who);
    std::vector<AreaHit> hits = world.areas().at(place, tag);
    std::erase_if(hits, [&](const AreaHit& hit) { return !Evaluator(world, who, place).admits(hit.slot); });
    return hits;
}

std::string describe(const Catalog& catalog, const CompiledCondition& condition)
{
    if (!condition.written->text.empty())
        return condition.written->text;
    const bool isQuest = condition.type == ConditionType::Quest;
    if (condition.negated && isQuest)
        return "Not possible while the quest " + condition.written->quest.text() + " is " + condition.written->state +
               '.';
    const char* barred = condition.type == ConditionType::InArea ? "Not possible in " : "Not possible with ";
    return (condition.negated ? barred : "Needs ") + subjectOf(catalog, condition) + '.';
}

std::string demandOf(const Catalog& catalog, const CompiledCondition& condition)
{
    return (condition.negated ? "the absence of " : "") + subjectOf(catalog, condition);
}

} // namespace craftwright::rules
