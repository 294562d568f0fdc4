#include "engine/simulation/goals/arrivals.h"

#include "engine/rules/crafting/reactions.h"

namespace craftwright::simulation {
namespace {

class Forecast {
public:
    Forecast(PlayerSetup& player, const rules::WorldSetup& setup)
        : m_player(player), m_setup(setup), m_catalog(setup.catalog())
    {
    }

    void expect(const Command& command)
    {
        const bool isOwn = command.request.who == m_player.crafter;
        if (command.verb == Verb::Craft) {
            expectOutputs(command.request);
        } else if (command.verb == Verb::Use) {
            if (const std::optional<RecipeIndex> recipe = rules::findReaction(m_catalog, command.lot.item, command.on))
                expectOutputs({command.request.who, *recipe, rules::oneRound, command.request.station});
        } else if (command.verb == Verb::Harvest && isOwn) {
            std::ranges::transform(m_catalog[command.source].harvesting->outputs,
                                   std::back_inserter(m_player.arrivingItems), &rules::CompiledOutput::item);
        } else if (command.verb == Verb::Sell && isOwn) {
            m_player.arrivingItems.push_back(m_catalog[command.vendor].currency);
        } else if (command.verb == Verb::Drop || command.verb == Verb::Throw ||
                   ((command.verb == Verb::Gather || command.verb == Verb::Buy) && isOwn) ||
                   (command.verb == Verb::Hand && reaches(m_setup[command.to].inventory)) ||
                   (command.verb == Verb::Give && reaches(m_setup[command.request.who].inventory))) {
            m_player.arrivingItems.push_back(command.lot.item);
        } else if (command.verb == Verb::Unlock && isOwn) {
            if (command.hasRecipe)
                m_player.arrivingRecipes.push_back(command.request.recipe);
            if (command.book)
                std::ranges::copy(m_catalog[*command.book].recipes, std::back_inserter(m_player.arrivingRecipes));
        } else if (command.verb == Verb::Set && isOwn) {
            m_player.isChangedByScript = true;
        }
    }

    void expectOutputs(const rules::Request& request)
    {
        const rules::OwnerSetup& maker = m_setup[request.who];
        for (const BookIndex book : m_catalog[request.recipe].teaches) {
            if (request.who == m_player.crafter || maker.kind != OwnerKind::Crafter)
                std::ranges::copy(m_catalog[book].recipes, std::back_inserter(m_player.arrivingRecipes));
        }
        const bool isDelivered =
            reaches(maker.deliversTo ? m_setup[*maker.deliversTo].inventory : maker.outputInventory);
        if (!isDelivered && !(request.station && reaches(m_setup[*request.station].outputInventory)))
            return;
        for (const CheckResult result : rules::checkResults) {
            const Way way{&m_catalog[request.recipe], result};
            // Only a crafter has levels.
            const Probability odds =
                maker.kind == OwnerKind::Crafter ? way.oddsOnceTrained({}) : rules::oddsOf(*way.action, result, {});
            for (const rules::CompiledOutput& output : way.outputs()) {
                if (odds.value * output.chance.value > 0)
                    m_player.arrivingItems.push_back(output.item);
            }
        }
    }

private:
    bool reaches(InventoryIndex inventory) const { return std::ranges::count(m_player.reach, inventory) > 0; }

    PlayerSetup& m_player;
    const rules::WorldSetup& m_setup;
    const Catalog& m_catalog;
};

} // namespace

void foreseeArrivals(PlayerSetup& player, const rules::WorldSetup& setup, const std::vector<ScriptLine>& script,
                     const Automation& automation)
{
    Forecast forecast(player, setup);
    for (const ScriptLine& line : script)
        forecast.expect(line.command);
    for (const OwnerIndex machine : automation.machines()) {
        for (const RecipeIndex recipe : automation.recipesOf(machine))
            forecast.expectOutputs({machine, recipe});
    }
    rules::sortUnique(player.arrivingItems);
    rules::sortUnique(player.arrivingRecipes);
}

} // namespace craftwright::simulation
