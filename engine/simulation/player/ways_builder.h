// How waysOf works: actions in ways_builder.cpp, their gates in ways_gates.cpp, and what is waited for in
// ways_waiting.cpp.
#pragma once

#include "engine/rules/actions/expectation.h"
#include "engine/simulation/player/estate.h"

namespace craftwright::simulation {

class WaysBuilder {
public:
    WaysBuilder(const World& world, const Setting& setting, const Estate& estate);

    Ways build() &&;

private:
    /// Some of the ways in which one thing can be done, as they are being worked out.
    using Drafts = std::vector<Way>;
    /// Past so many, further combinations of tools, alternatives and fuels are left out.
    static constexpr std::size_t mostDrafts = 64;

    GoodIndex good(const Good& description);
    GoodIndex lack(std::string name) { return good({.kind = Good::Kind::Lack, .name = std::move(name)}); }
    GoodIndex standing(SiteIndex site, std::size_t tier) { return good({Good::Kind::Standing, number(site), tier}); }
    GoodIndex upgradable(SiteIndex site, std::size_t tier)
    {
        return good({Good::Kind::Upgradable, number(site), tier});
    }
    /// Works out its `net`.
    void add(Way way);
    Ways keepRelevant() &&;

    void addAction(const CompiledAction& action);
    std::vector<rules::Workplace> workplacesFor(const CompiledAction& action) const;
    std::vector<SkillLevel> levelsFor(const CompiledAction& action) const;
    void addAt(Way draft, rules::Circumstances circumstances);
    Drafts fill(const Drafts& drafts, const CompiledAction& action, rules::Line line);
    GoodIndex anyItemOf(const rules::Option& option);
    void finish(Way way, rules::Circumstances circumstances);
    void addWithFuel(Way way, rules::Workplace at);
    SiteIndex siteFor(StationIndex station, const rules::Conditions* where);
    void addRaising(SiteIndex index);
    void locate(Way& way);

    // In ways_gates.cpp.
    /// One draft for each way in which the conditions can come to pass.
    Drafts gated(Drafts drafts, const rules::Conditions& conditions, int depth = 0);
    Drafts gated(Drafts drafts, const rules::CompiledCondition& condition, bool isNegated, int depth);
    Drafts gatedByArea(const Drafts& drafts, const rules::CompiledCondition& condition, int depth);
    GoodAmount gateOfLevel(SkillIndex skill, SkillLevel level);
    std::optional<GoodAmount> gateOfRecipe(RecipeIndex recipe);
    GoodAmount gateOfGoal(const CompiledGoal& goal);
    void addLearning(BookIndex book);

    // In ways_waiting.cpp.
    void addWaiting(const Record& subject, std::vector<GoodAmount> brings, Way timing);
    void foresee(const Command& command);
    void foreseeStation(OwnerIndex placement, std::size_t tier, const Way& timing);
    void foreseeJob(const rules::Request& request, const Way& timing);
    void foreseeMachines();
    GoodIndex allowanceOf(const CompiledAction& action);
    bool reaches(InventoryIndex inventory) const { return std::ranges::count(m_estate.reach(), inventory) > 0; }

    const World& m_world;
    const Catalog& m_catalog;
    const Setting& m_setting;
    const Estate& m_estate;
    const Member& m_leader;
    Ways m_ways;
    std::map<Good, GoodIndex> m_goods;
    std::map<std::pair<StationIndex, std::string>, SiteIndex> m_sites;
    std::map<std::array<double, 3>, PlaceIndex> m_places;
    Table<RecipeIndex, std::vector<BookIndex>> m_booksByRecipe;
    IndexMap<RecipeIndex, bool> m_isTaughtByScript;
};

} // namespace craftwright::simulation
