#include "engine/simulation/player/choosing/lacks.h"

#include "engine/rules/world/conditions.h"
#include "engine/simulation/player/choosing/outlook.h"

namespace craftwright::simulation {
namespace {

std::string listed(std::vector<std::string> things)
{
    constexpr std::size_t mostNamed = 6;
    if (const std::size_t count = things.size(); count > mostNamed) {
        things.resize(mostNamed);
        things.back() = std::to_string(count - mostNamed + 1) + " more";
    }
    const std::string last = std::move(things.back());
    things.pop_back();
    return things.empty() ? last : join(things, ", ") + " and " + last;
}

std::vector<GoodAmount> needsOf(const Way& way)
{
    std::vector<GoodAmount> needs = way.gates;
    for (const Input& input : way.inputs)
        needs.push_back({input.good, input.once});
    return needs;
}

} // namespace

std::string nameOf(const Ways& ways, GoodAmount wanted)
{
    const Catalog& catalog = *ways.catalog;
    const Good& good = ways[wanted.good];
    switch (good.kind) {
    case Good::Kind::Item:
        return catalog.displayName(ItemIndex{good.subject});
    case Good::Kind::Experience:
        return "experience in " + catalog.skills.name(SkillIndex{good.subject});
    case Good::Kind::Level:
        return catalog.skills.name(SkillIndex{good.subject}) + " level " + formatNumber(wanted.amount);
    case Good::Kind::Book:
        return "the book " + catalog[BookIndex{good.subject}].written->displayName();
    case Good::Kind::Recipe:
        return "the recipe " + catalog.displayName(RecipeIndex{good.subject});
    case Good::Kind::Standing:
    case Good::Kind::Upgradable: {
        const Site& site = ways.sites[SiteIndex{good.subject}];
        return "the station " + catalog[site.station].written->displayName() +
               (good.tier > 0 ? " at tier " + std::to_string(good.tier) : "") +
               (site.where ? " in the right area" : "");
    }
    case Good::Kind::Allowance:
        return "what " + catalog[rules::ActionIndex{good.subject}].record->displayName() + " has to give";
    default:
        return good.name;
    }
}

std::string whyNoPlan(const Standpoint& standpoint)
{
    const Ways& ways = *standpoint.ways;
    const Goods& stock = standpoint.stock;
    const Outlook outlook = Outlook::ahead(ways, WayMask(ways.all.size(), 1), {1, stock}, stock);
    const GoodAmount goal = ways.goals[standpoint.firstGoal];
    const auto isOutOfReach = [&](GoodAmount wanted) { return outlook.timeTo(wanted, stock) == endless; };
    const bool isCutOff = isOutOfReach(goal);
    std::vector<std::string> things;
    std::vector<GoodAmount> open{goal};
    IndexMap<GoodIndex, bool> isSeen;
    for (std::size_t next = 0; next < open.size();) {
        const GoodAmount wanted = open[next++];
        if (std::exchange(isSeen[wanted.good], true))
            continue;
        bool hasMaker = false;
        for (const WayIndex way : ways.makers[wanted.good]) {
            if (!isCutOff && (!outlook.canDo(way) || ways[way].mostRounds < endless))
                continue;
            hasMaker = true;
            for (const GoodAmount need : needsOf(ways[way])) {
                if (isCutOff ? isOutOfReach(need) : ways[way].netOf(need.good) < 0 || !ways.isOpen(need, stock))
                    open.push_back(need);
            }
        }
        if (!hasMaker)
            things.push_back(nameOf(ways, wanted));
    }
    if (!things.empty())
        return (isCutOff ? "lacks " : "runs short of ") + listed(std::move(things));
    const std::string circle = nameOf(ways, open.back());
    return isCutOff ? "lacks " + circle + ", which is made only from what needs it"
                    : "finds no plan that gains enough, or the game is too large for one";
}

} // namespace craftwright::simulation
