#include "engine/balance/checks/economy_checks.h"

#include <set>

namespace craftwright::balance {
namespace {

class Uses {
public:
    explicit Uses(const Catalog& catalog) : m_catalog(catalog), m_isUsed(catalog.items().size())
    {
        for (const rules::CompiledAction* action : catalog.actions()) {
            for (const rules::Option& option : action->needs.options)
                note(option.items);
            note(action->writtenConditions);
        }
        for (const rules::CompiledRecipe& recipe : catalog.recipes()) {
            if (const std::optional<Reaction>& reaction = recipe.written->reaction) {
                noteWithHeirs(reaction->main);
                noteWithHeirs(reaction->secondary);
            }
        }
        for (const rules::CompiledItem& item : catalog.items()) {
            for (const Socket& socket : item.written->sockets)
                noteFitting(socket);
            // Spoiling is a sink, and a container serves by being held.
            if (item.shelfLife || item.inherited.container)
                note(ItemId(item.written->id));
        }
        // In factory games a machine is an item too.
        for (const rules::CompiledStation& station : catalog.stations()) {
            note(ItemId(station.written->id));
            note(station.fuels);
        }
        for (const rules::CompiledBook& book : catalog.books())
            note(book.written->unlockWhen);
        for (const Area& area : catalog.project().all<Area>())
            note(area.conditions);
        for (const Scenario& scenario : catalog.project().all<Scenario>())
            noteDemand(scenario);
    }

    bool has(ItemIndex item) const { return m_isUsed[item] != 0; }

private:
    void note(rules::ItemSet items)
    {
        if (items.size() > 1 && !m_notedSets.insert(items.data()).second)
            return;
        for (const ItemIndex item : items)
            m_isUsed[item] = 1;
    }
    void note(const ItemId& id)
    {
        if (const std::optional<ItemIndex> item = m_catalog.find(id))
            m_isUsed[*item] = 1;
    }
    void note(std::span<const Condition> conditions)
    {
        for (const Condition& condition : conditions) {
            note(condition.item);
            note(condition.of);
        }
    }

    void noteWithHeirs(const ItemId& ancestor)
    {
        if (m_heirs.size() == 0) {
            for (const rules::CompiledItem& item : m_catalog.items()) {
                for (const ItemId& parent : item.written->parents)
                    m_heirs[parent.text()].emplace_back(item.written->id);
            }
        }
        for (std::vector open{ancestor}; !open.empty();) {
            const ItemId id = open.back();
            open.pop_back();
            note(id);
            std::ranges::move(std::exchange(m_heirs[id.text()], {}), std::back_inserter(open));
        }
    }

    void noteFitting(const Socket& socket)
    {
        if (socket.tags.empty() || !m_notedSockets.insert(socket.tags).second)
            return;
        for (const ItemIndex item : m_catalog.items().indices()) {
            if (hasAllTags(m_catalog[item].inherited.tags, socket.tags))
                m_isUsed[item] = 1;
        }
    }

    void noteDemand(const Scenario& scenario)
    {
        for (const Crafter& crafter : scenario.crafters) {
            for (const Goal& goal : crafter.goals)
                note(goal.item);
            for (const Need& need : crafter.needs) {
                for (const ItemIndex item : m_catalog.itemsFor(need))
                    m_isUsed[item] = 1;
            }
        }
        for (const Action& action : scenario.script) {
            if (action.verb == Verb::Take)
                note(action.item);
        }
    }

    const Catalog& m_catalog;
    Table<ItemIndex, char> m_isUsed;
    NameMap<std::vector<ItemId>> m_heirs;
    std::set<const ItemIndex*> m_notedSets;
    std::set<std::vector<Tag>> m_notedSockets;
};

} // namespace

std::vector<ItemIndex> findDeadEnds(const Economy& economy)
{
    const Catalog& catalog = economy.catalog();
    const Uses uses(catalog);
    std::vector<ItemIndex> items;
    for (const ItemIndex item : catalog.items().indices()) {
        const rules::InheritedFields& fields = catalog[item].inherited;
        // What things spoil or break into is meant to be waste.
        const auto yieldsIt = [&](ProcessIndex maker) {
            const Process& process = economy[maker];
            return process.action && catalog[*process.action].kind != ActionKind::Spoil &&
                   std::ranges::count(process.outputs, item, &ItemAmount::item) > 0;
        };
        const bool isGot = economy.isRaw(item) || std::ranges::any_of(economy.makersOf(goodOf(item)), yieldsIt);
        if (isGot && !catalog[item].written->abstract && !uses.has(item) && fields.value.value_or(0) == 0 &&
            fields.stats.empty() && fields.randomStats.empty())
            items.push_back(item);
    }
    return items;
}

} // namespace craftwright::balance
