#include "engine/balance/reachability.h"

#include "engine/balance/economy.h"
#include "engine/rules/actions/qualification.h"
#include "engine/rules/world/character.h"

namespace craftwright::balance {

Reachability::Reachability(const Catalog& catalog, Start start, const std::optional<std::vector<BookId>>& known)
    : m_catalog(&catalog)
{
    addFacts(start, known);
    propagate();
}

bool Reachability::stands(Workplace at) const
{
    return !at.station || canDo((*m_catalog)[*at.station].tiers[at.tier].raising->index);
}

bool Reachability::works(Workplace at) const
{
    const rules::CompiledStation* station = at.station ? &(*m_catalog)[*at.station] : nullptr;
    return stands(at) && (!station || !station->written->burns ||
                          std::ranges::any_of(station->fuels, [this](ItemIndex fuel) { return has(fuel); }));
}

SkillLevel Reachability::highestLevel(rules::SkillIndex index) const
{
    const Skill& skill = m_skills[index];
    if (!skill.practice)
        return std::max(skill.given, skill.asked);
    const SkillLevel top{std::ssize(m_catalog->settings().skillLevels)};
    return m_facts[*skill.practice].holds ? std::max(skill.given, top) : skill.given;
}

void Reachability::propagate()
{
    std::vector<FactIndex> held;
    std::ranges::copy_if(m_facts.indices(), std::back_inserter(held),
                         [&](FactIndex fact) { return m_facts[fact].holds; });
    const auto settle = [&](FactIndex index) {
        Fact& fact = m_facts[index];
        if (!fact.holds && fact.groundsHeld >= (fact.rule == Rule::All ? fact.grounds.size() : 1)) {
            fact.holds = true;
            held.push_back(index);
        }
    };
    std::ranges::for_each(m_facts.indices(), settle);
    for (std::size_t next = 0; next < held.size();) {
        for (const FactIndex consequence : m_facts[held[next++]].consequences) {
            ++m_facts[consequence].groundsHeld;
            settle(consequence);
        }
    }
}

/// Follows what does not hold, to where it ends or comes round, or for as long as a sentence bears.
std::string Reachability::missingLink(ItemIndex item) const
{
    constexpr std::size_t mostLinks = 6;
    std::vector<FactIndex> path{factOf(item)};
    std::vector<std::string> names;
    std::string ending;
    while (ending.empty() && names.size() < mostLinks) {
        const Fact& fact = m_facts[path.back()];
        const auto next = std::ranges::find_if(fact.grounds, [&](FactIndex ground) { return !m_facts[ground].holds; });
        if (next == fact.grounds.end() && names.empty())
            return "no recipe makes it, and it is not raw";
        if (next == fact.grounds.end()) {
            ending = ", which " + std::string(fact.lack);
            break;
        }
        if (!m_facts[*next].name.empty()) {
            names.push_back(m_facts[*next].name);
            if (std::ranges::count(path, *next) > 0)
                ending = *next == path.front() ? " itself" : " again";
        }
        path.push_back(*next);
    }
    return names.front() + " needs " + join(std::span(names).subspan(1), ", which needs ") +
           (ending.empty() ? ", which is out of reach too" : ending);
}

std::optional<LevelRange> levelsFor(const Catalog& catalog, const rules::CompiledAction& action)
{
    const SkillName skill(action.checkSkill ? catalog.skills.name(*action.checkSkill) : "");
    LevelRange levels{action.checkSkill ? rules::Skills(catalog.settings()).level(*action.checkSkill) : SkillLevel()};
    if (action.conditions.empty())
        return levels;
    auto qualification = rules::qualificationFor(catalog.project(), action.writtenConditions, skill);
    if (!qualification)
        qualification = rules::qualificationAnywhere(catalog.project(), action.writtenConditions, skill);
    if (!qualification)
        return std::nullopt;
    if (const SkillLevel* asked = qualification->skills.find(skill))
        levels.lowest = std::max(levels.lowest, *asked);
    if (const SkillLevel* cap = qualification->skillCaps.find(skill))
        levels.highest = *cap;
    return levels;
}

} // namespace craftwright::balance
