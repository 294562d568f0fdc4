#include "engine/simulation/goals/player_limits.h"

namespace craftwright::simulation {
namespace {

/// Goes back from the goals through every way to what they need.
class LimitSearch {
public:
    LimitSearch(const Catalog& catalog, const Estimates& estimates) : m_catalog(catalog)
    {
        for (const CompiledAction* action : catalog.actions()) {
            for (const CheckResult result : rules::checkResults) {
                for (const rules::CompiledOutput& output : rules::outputsOn(*action, result))
                    m_makers[output.item].push_back(action);
            }
            for (const BookIndex book : action->teaches) {
                for (const RecipeIndex recipe : catalog[book].recipes)
                    m_teachers[recipe] = action;
            }
        }
        for (const PlayerSetup& player : estimates.players()) {
            for (const ItemCount goal : player.goals)
                need(goal.item);
        }
        for (std::size_t next = 0; next < m_needed.size();) {
            const ItemIndex item = m_needed[next++];
            if (catalog[item].shelfLife)
                note("plan for spoilage", catalog.displayName(item));
            for (const CompiledAction* action : m_makers.get(item))
                consider(*action);
        }
    }

    std::string sentence() const
    {
        constexpr std::size_t mostNames = 3;
        std::vector<std::string> parts;
        for (const auto& [deed, names] : m_limits) {
            parts.push_back(deed + " (" + join(std::span(names).first(std::min(names.size(), mostNames)), ", ") +
                            (names.size() > mostNames ? ", …)" : ")"));
        }
        if (parts.empty())
            return {};
        return "Players with goals do not " + join(parts, ", or ") +
               ". A real player may be quicker, or reach a goal that these miss.";
    }

private:
    void need(ItemIndex item)
    {
        if (!std::exchange(m_isNeeded[item], true))
            m_needed.push_back(item);
    }

    void note(const std::string& deed, const std::string& name)
    {
        if (std::vector<std::string>& names = m_limits[deed]; std::ranges::count(names, name) == 0)
            names.push_back(name);
    }

    void consider(const CompiledAction& action)
    {
        if (std::exchange(m_isConsidered[action.index], true))
            return;
        const std::string& name = action.record->displayName();
        if (action.kind == ActionKind::Harvest)
            return note("harvest sources", name);
        if (action.goods)
            return note("trade", name);
        if (action.kind == ActionKind::Spoil)
            return note("let things spoil", name);
        if (action.kind == ActionKind::BreakOff)
            return note("cancel stages", name);
        if (const CompiledAction* research =
                action.kind == ActionKind::Craft ? m_teachers.get(action.recipe()) : nullptr)
            note("research", research->record->displayName());
        if (action.choosesTools)
            note("plan for the wear and speed of tools", name);
        if (!isWithinPlayersMeans(action.conditions))
            note("meet conditions on stations and counts", name);
        for (const rules::Option& option : action.needs.options)
            std::ranges::for_each(option.items, [this](ItemIndex item) { need(item); });
        for (const rules::Workplace at : action.stations)
            considerStation(m_catalog[at.station.value_or(StationIndex())], at.tier);
    }

    void considerStation(const rules::CompiledStation& station, std::size_t tier)
    {
        if (station.written->burns)
            note("use stations that burn fuel", station.written->displayName());
        else if (station.written->unattended)
            note("use unattended stations", station.written->displayName());
        for (const rules::StationTier& each : std::span(station.tiers).first(tier + 1))
            consider(*each.raising);
    }

    const Catalog& m_catalog;
    IndexMap<ItemIndex, std::vector<const CompiledAction*>> m_makers;
    IndexMap<RecipeIndex, const CompiledAction*> m_teachers;
    IndexMap<ItemIndex, bool> m_isNeeded;
    IndexMap<rules::ActionIndex, bool> m_isConsidered;
    std::vector<ItemIndex> m_needed;
    std::map<std::string, std::vector<std::string>> m_limits;
};

} // namespace

std::string limitsOfPlayers(const Catalog& catalog, const Estimates& estimates)
{
    return LimitSearch(catalog, estimates).sentence();
}

} // namespace craftwright::simulation
