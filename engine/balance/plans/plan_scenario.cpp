#include "engine/balance/plans/plan_scenario.h"

#include "engine/balance/phrases.h"
#include "engine/balance/plans/step_loops.h"
#include "engine/balance/staging.h"
#include "engine/rules/world/character.h"

namespace craftwright::balance {
namespace {

constexpr std::string_view depotId = "depot";
/// Each of them is a record in the scenario.
constexpr std::int64_t mostCrafters = 2000;

class PlanStaging {
public:
    PlanStaging(const Economy& economy, const PlanRequest& request, const RatePlan& plan)
        : m_economy(economy), m_catalog(economy.catalog()), m_request(request), m_plan(plan)
    {
        m_ownerIds.insert(depotId, true);
        for (const std::vector<std::size_t>& loop : loopsOf(plan.production)) {
            for (const std::size_t position : loop)
                m_isInLoop[plan.production.steps[position].action] = true;
        }
        for (const ActionRate& step : plan.production.steps) {
            for (const ItemAmount& output : step.outputs)
                ++m_roles[output.item].makers;
            for (const auto& [use, share] : step.fillings) {
                ++m_roles[use.item].users;
                m_roles[use.item].sharesALine |= share < 1 - 1e-9;
            }
        }
    }

    Result<Scenario> build()
    {
        describe();
        reserveStock();
        for (const ActionRate& step : m_plan.production.steps) {
            const Count copies{std::max<std::int64_t>(1, wholeMachinesOf(step).value)};
            if (m_catalog[step.action].kind == ActionKind::Spoil) {
                addHeap(step);
                continue;
            }
            const bool isManned = !step.circumstances.at.station || !m_catalog[step.action].conditions.empty() ||
                                  step.circumstances.level > rules::Skills(m_catalog.settings()).level({});
            if (isManned ? std::ssize(m_scenario.crafters) + copies.value > mostCrafters
                         : static_cast<double>(copies.value) > maxCopies)
                return Failure{"the plan needs too many machines for a scenario; plan for a lower rate"};
            pinIngredients(step);
            if (isManned)
                addCrafters(step, copies);
            else
                addMachine(step, copies);
        }
        for (const ItemAmount& input : m_plan.inputs)
            addTrade(Verb::Give, input);
        for (const ItemAmount& target : m_request.targets)
            addTrade(Verb::Take, target);
        Storage& depot = m_scenario.storages.emplace_back();
        depot.id = RecordId(depotId);
        // The reserves stand in for a flow that is used as it comes.
        if (m_catalog.hasSpoilage())
            depot.inventory = InventorySpec{.spoilRate = {0}};
        pinFuels(m_scenario, m_catalog, m_plan.production.steps);
        for (const auto& [item, amount] : m_reserves) {
            if (amount > maxAmount)
                return Failure{"the plan moves more " + m_economy.nameOf(item) + " than a scenario can hold"};
            depot.stock[idOf(item)] = {std::ceil(amount)};
        }
        return std::move(m_scenario);
    }

private:
    struct Role {
        int makers = 0;
        int users = 0;
        /// It fills only some rounds of a line.
        bool sharesALine = false;
    };

    ItemId idOf(ItemIndex item) const { return m_catalog[item].written->id; }

    void describe()
    {
        // Long enough for a hundred of each target, and for the slowest round not to matter.
        double seconds = 3600;
        for (const ItemAmount& target : m_request.targets)
            seconds = std::max(seconds, 100 / target.amount);
        for (const ActionRate& step : m_plan.production.steps)
            seconds = std::max(seconds, 50 * m_economy.practiceOf(step.action).duration.value);
        const double hours = std::min(std::ceil(seconds / 3600), 1e6);
        m_scenario.warmup = {hours * 360};
        m_scenario.duration = {hours * 3960};
        std::vector<ItemAmount> perMinute = m_request.targets;
        for (ItemAmount& target : perMinute)
            target.amount *= 60;
        m_scenario.description = "The rate plan for " + amountsText(m_economy, perMinute) + " a minute.";
    }

    /// What a source or sink moves at a time: about a second's worth.
    static double batchOf(double rate) { return std::max(1.0, std::round(rate)); }
    static double batchOf(const ItemAmount& trade) { return batchOf(trade.amount); }
    /// A limited stock is bought lot by lot, so that none is left over when it comes back.
    double roundsAtOnce(const ActionRate& step) const
    {
        const rules::CompiledAction& action = m_catalog[step.action];
        return action.goods && !action.allowance ? batchOf(step.rate) : 1;
    }

    void reserveStock()
    {
        for (const ActionRate& step : m_plan.production.steps) {
            const Practice& practice = m_economy.practiceOf(step.action);
            const double underWay = m_catalog[step.action].kind == ActionKind::Spoil
                                        ? std::ceil(step.rate * practice.duration.value) + batchOf(step.rate)
                                        : static_cast<double>(wholeMachinesOf(step).value) +
                                              (m_catalog[step.action].isCrafted() ? 1 : roundsAtOnce(step));
            // Four standard deviations of what luck may hold back over the run.
            const auto forLuck = [&](double most, double mean) {
                return 4 * std::sqrt(most * mean * step.rate * m_scenario.duration.value);
            };
            for (const auto& [use, share] : step.fillings) {
                if (use.spent > 0)
                    m_reserves[use.item] += std::max(use.needed, use.spent) * underWay * 2;
                if (practice.isRandom && use.isMaterial() && use.spent < use.needed)
                    m_reserves[use.item] += forLuck(use.needed, use.spent);
            }
            for (const auto [item, mean] : step.outputs) {
                m_reserves[item] += mean * underWay * 2;
                if (practice.isRandom)
                    m_reserves[item] += forLuck(std::max(mean, mostOf(m_catalog, step.action, item)), mean);
            }
        }
        for (const auto* amounts : {&m_plan.inputs, &m_request.targets}) {
            for (const ItemAmount& trade : *amounts)
                m_reserves[trade.item] += batchOf(trade);
        }
        for (const ItemAmount& starter : m_plan.starters) {
            if (m_reserves.contains(starter.item))
                m_reserves[starter.item] += starter.amount;
        }
        std::erase_if(m_reserves, [&](const auto& reserve) {
            return m_roles.get(reserve.first).users == 0 &&
                   std::ranges::count(m_request.targets, reserve.first, &ItemAmount::item) == 0;
        });
    }

    /// The rules fill a tag line with whatever comes first, so it is narrowed to the items that the plan chose.
    void pinIngredients(const ActionRate& step)
    {
        std::vector<ActionRate::Share> fillings = step.fillings;
        // An item that nothing else needs goes first; the others make up the rest.
        std::ranges::stable_sort(fillings, {},
                                 [&](const ActionRate::Share& each) { return m_roles.get(each.use.item).users; });
        pinLines(m_scenario, m_catalog, step.action, fillings);
    }

    RecordId freeOwnerId(const std::string& name)
    {
        std::string id = name;
        for (int serial = 2; !m_ownerIds.insert(id, true); ++serial)
            id = name + ' ' + std::to_string(serial);
        return RecordId(id);
    }

    /// One tool serves all queues. Each running round holds a catalyst, so there is one for each queue and a spare.
    void equip(Owner& owner, const ActionRate& step, Count queues) const
    {
        for (const auto& [use, share] : step.fillings) {
            if (use.spent > 0)
                continue;
            const std::int64_t sets = m_economy.optionOf(step.action, use).tool ? 1 : queues.value + 1;
            owner.stock[idOf(use.item)].value += use.needed * static_cast<double>(sets);
        }
    }

    Placement& addPlacement(const ActionRate& step, const std::string& name)
    {
        const Station& station = *m_catalog[*step.circumstances.at.station].written;
        // The depot does the holding.
        if (station.inventory)
            m_scenario.overrides[PathText("station(" + station.id.text() + ").inventory")] = Value::Map();
        Placement& placement = placeStation(m_scenario, m_catalog, step.circumstances.at, freeOwnerId(name));
        if (station.burns)
            placement.takesFrom = {OwnerId(depotId)};
        return placement;
    }

    /// The item that the step can keep in stock, if that makes it run at its planned rate.
    std::optional<ItemIndex> regulatedBy(const ActionRate& step) const
    {
        if (step.outputs.size() != 1 || m_isInLoop.get(step.action) || m_economy.practiceOf(step.action).isRandom)
            return std::nullopt;
        const ItemIndex item = step.outputs.front().item;
        const Role role = m_roles.get(item);
        const bool isAlone = role.makers == 1 && !role.sharesALine &&
                             std::ranges::count(m_plan.inputs, item, &ItemAmount::item) == 0 &&
                             std::ranges::count(m_plan.surplus, item, &ItemAmount::item) == 0;
        return isAlone && m_reserves.contains(item) ? std::optional(item) : std::nullopt;
    }

    void addMachine(const ActionRate& step, Count copies)
    {
        Placement& machine = addPlacement(step, m_economy.idOf(step.action));
        machine.copies = copies;
        machine.takesFrom = {OwnerId(depotId)};
        machine.deliversTo = OwnerId(depotId);
        equip(machine, step, copies);
        if (const std::optional<ItemIndex> item = regulatedBy(step)) {
            const Sensor isLow{
                .in = OwnerId(depotId), .item = idOf(*item), .below = Amount{std::ceil(m_reserves[*item])}};
            machine.automation = {{.recipe = m_catalog[step.action].record->id, .when = {isLow}}};
        } else {
            addOrders(step, machine.id, 1 / step.rate);
        }
    }

    void addCrafters(const ActionRate& step, Count copies)
    {
        const rules::CompiledAction& action = m_catalog[step.action];
        Crafter model{.requireKnownRecipes = false, .takesFrom = {OwnerId(depotId)}, .deliversTo = OwnerId(depotId)};
        const rules::Qualification qualification = qualifyFor(m_scenario, m_catalog, step);
        qualification.applyTo(model);
        // Practice would change the odds that the plan counts on.
        if (action.check && !action.grants.empty())
            m_scenario.overrides[PathText(pathOf(action) + ".grants")] = Value::Map();
        // The plan says how long such a source lasts; the scenario shows the rates until then.
        if (action.allowance && !action.allowance->returnsAfter)
            m_scenario.overrides[PathText(pathOf(action) + ".supply")] = maxCount;
        OwnerId station;
        if (m_economy.practiceOf(step.action).workplace->station) {
            Placement& placement = addPlacement(step, m_economy.idOf(step.action) + " station");
            placement.position = model.position;
            station = placement.id;
        }
        for (std::int64_t copy = 0; copy < copies.value; ++copy) {
            Crafter& crafter = m_scenario.crafters.emplace_back(model);
            crafter.id = freeOwnerId(m_economy.idOf(step.action));
            equip(crafter, step, {1});
            Action& order =
                addOrders(step, crafter.id, static_cast<double>(copies.value) * roundsAtOnce(step) / step.rate);
            order.time = {tidied(static_cast<double>(copy) / step.rate)};
            order.station = station;
            if (!action.isCrafted())
                addDeliveries(action, Action(order));
        }
    }

    /// Only jobs deliver by themselves.
    void addDeliveries(const rules::CompiledAction& action, const Action& order)
    {
        std::vector<ItemIndex> items;
        std::ranges::transform(action.outputs, std::back_inserter(items), &rules::CompiledOutput::item);
        rules::sortUnique(items);
        for (const ItemIndex item : items) {
            const Condition isHeld{.type = ConditionType::HasItem, .item = idOf(item)};
            m_scenario.script.push_back({.verb = Verb::Hand,
                                         .who = order.who,
                                         .time = order.time,
                                         .item = idOf(item),
                                         .count = {maxAmount},
                                         .every = order.every,
                                         .onlyIf = {isHeld},
                                         .to = OwnerId(depotId)});
        }
    }

    /// Where the step's item is left to spoil.
    void addHeap(const ActionRate& step)
    {
        const rules::CompiledAction& action = m_catalog[step.action];
        const RecordId heap = m_scenario.storages.emplace_back().id = freeOwnerId(action.record->id.text() + " heap");
        const Seconds interval = intervalOf(batchOf(step.rate) / step.rate);
        m_scenario.script.push_back({.verb = Verb::Hand,
                                     .who = OwnerId(depotId),
                                     .item = action.record->id,
                                     .count = {batchOf(step.rate)},
                                     .every = interval,
                                     .to = heap});
        addDeliveries(action, {.who = heap, .every = interval});
    }

    Action& addOrders(const ActionRate& step, const OwnerId& who, double interval)
    {
        Action& order = m_scenario.script.emplace_back(orderFor(m_catalog, step.action, {roundsAtOnce(step)}));
        order.who = who;
        order.every = intervalOf(interval);
        return order;
    }

    void addTrade(Verb verb, const ItemAmount& trade)
    {
        m_scenario.script.push_back({.verb = verb,
                                     .who = OwnerId(depotId),
                                     .item = idOf(trade.item),
                                     .count = {batchOf(trade)},
                                     .every = intervalOf(batchOf(trade) / trade.amount)});
    }

    static Seconds intervalOf(double seconds) { return {std::clamp(tidied(seconds), 1e-6, maxSeconds)}; }

    const Economy& m_economy;
    const Catalog& m_catalog;
    const PlanRequest& m_request;
    const RatePlan& m_plan;
    Scenario m_scenario;
    NameMap<bool> m_ownerIds;
    rules::IndexMap<ActionIndex, bool> m_isInLoop;
    rules::IndexMap<ItemIndex, Role> m_roles;
    std::map<ItemIndex, double> m_reserves;
};

} // namespace

Result<Scenario> scenarioFor(const Economy& economy, const PlanRequest& request, const RatePlan& plan)
{
    return PlanStaging(economy, request, plan).build();
}

} // namespace craftwright::balance
