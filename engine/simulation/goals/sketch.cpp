#include "engine/simulation/goals/sketch.h"

namespace craftwright::simulation {
namespace {

template <class T>
void cut(std::vector<T>& list, std::size_t size)
{
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(size), list.end());
}

} // namespace

Units countInReach(const World& world, const PlayerSetup& player, ItemIndex item)
{
    Units count = world.ground().count(item);
    for (const InventoryIndex inventory : player.reach) {
        if (const Units held = world[inventory].count(item);
            held && world[world.setup().inventories()[inventory].owner].placed)
            count += held;
    }
    return count;
}

Sketch::Sketch(const World& world, const PlayerSetup& player)
    : m_world(&world), m_player(&player), m_skills{world[player.crafter].character.skills}
{
}

Sketch::Holding Sketch::holding(ItemIndex item)
{
    if (const Holding* known = m_holdings.find(item))
        return *known;
    return m_holdings[item] = {basis[item] = countInReach(*m_world, *m_player, item)};
}

Sketch::Holding& Sketch::change(ItemIndex item)
{
    m_changes.emplace_back(item, holding(item));
    return m_holdings[item];
}

void Sketch::gain(ItemIndex item, Units count)
{
    Units& total = change(item).total;
    total = rules::cappedSum(total, count);
}

void Sketch::reserve(const Input& input)
{
    Holding& held = change(input.item);
    (input.role == InputRole::Consume ? held.claimed : held.kept) += input.reserved;
}

void Sketch::add(Step step)
{
    for (const Input& input : step.inputs) {
        Holding& held = change(input.item);
        (input.role == InputRole::Consume ? held.claimed : held.kept) -= input.reserved;
        held.total -= std::min(held.total, input.spent);
    }
    steps.push_back(std::move(step));
}

rules::Skills& Sketch::changeSkills()
{
    m_skills.push_back(m_skills.back());
    return m_skills.back();
}

std::optional<std::size_t> Sketch::tierOf(const Site& site) const
{
    for (std::size_t position = m_raised.size(); position > 0; --position) {
        if (m_raised[position - 1].isSamePlace(site))
            return m_raised[position - 1].tier;
    }
    const std::optional<OwnerIndex> placement = m_player->placementAt(site);
    if (!placement || !(*m_world)[*placement].placed)
        return std::nullopt;
    return (*m_world)[*placement].tier;
}

void Sketch::assume(ItemCount lacking)
{
    m_lackingItems.push_back(lacking);
    gain(lacking.item, lacking.count);
}

std::vector<std::string> Sketch::assumptions() const
{
    IndexMap<ItemIndex, Units> totals;
    for (const auto [item, count] : m_lackingItems)
        totals[item] = rules::cappedSum(totals[item], count);
    const Catalog& catalog = m_world->catalog();
    std::vector<std::string> all;
    for (const auto& [item, count] : totals)
        all.push_back(formatNumber(catalog.amountOf(item, count).value) + ' ' + catalog.displayName(item));
    for (const std::string& thing : m_lackingThings) {
        if (std::ranges::count(all, thing) == 0)
            all.push_back(thing);
    }
    return all;
}

Sketch::Mark Sketch::mark() const
{
    return {m_changes.size(), steps.size(),          m_skills.size(),       m_raised.size(),
            m_books.size(),   m_lackingItems.size(), m_lackingThings.size()};
}

void Sketch::rollBack(const Mark& mark)
{
    for (; m_changes.size() > mark.changes; m_changes.pop_back())
        m_holdings[m_changes.back().first] = m_changes.back().second;
    cut(steps, mark.steps);
    cut(m_skills, mark.skills);
    cut(m_raised, mark.raised);
    cut(m_books, mark.books);
    cut(m_lackingItems, mark.lackingItems);
    cut(m_lackingThings, mark.lackingThings);
}

} // namespace craftwright::simulation
