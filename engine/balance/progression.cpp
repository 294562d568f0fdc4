#include "engine/balance/progression.h"

#include "engine/balance/phrases.h"

#include <deque>
#include <set>

namespace craftwright::balance {

class Progression::Builder {
public:
    Builder(Progression& progression, const Economy& economy)
        : m_progression(progression), m_catalog(economy.catalog()), m_facts(economy.reach().m_facts)
    {
    }

    /// Settles the facts a step at a time. Within a step it follows every consequence, but the items that it finds
    /// wait for the next: so the ground that first makes a fact hold is its earliest way.
    void build()
    {
        std::vector<FactIndex> items;
        for (const FactIndex fact : m_facts.indices()) {
            const Fact& each = m_facts[fact];
            if (each.isGranted || (each.rule == Reachability::Rule::All && each.grounds.empty()))
                reach(fact, fact, items);
        }
        for (;; ++m_step) {
            while (!m_open.empty()) {
                const FactIndex fact = m_open.front();
                m_open.pop_front();
                addGate(fact);
                follow(fact, items);
            }
            if (items.empty())
                return;
            const std::vector<FactIndex> found = std::exchange(items, {});
            for (const FactIndex item : found)
                addItem(item);
            for (const FactIndex item : found)
                follow(item, items);
        }
    }

private:
    using FactIndex = Reachability::FactIndex;
    using Fact = Reachability::Fact;

    struct State {
        std::size_t groundsHeld = 0;
        /// The ground that made it hold; the fact itself if none had to.
        std::optional<FactIndex> cause;
        std::optional<NodeIndex> node;
    };

    bool isItem(FactIndex fact) const { return rules::number(fact) < m_catalog.items().size(); }

    const rules::CompiledAction* actionOf(FactIndex fact) const
    {
        const std::size_t position = rules::number(fact) - m_catalog.items().size();
        return !isItem(fact) && position < m_catalog.actions().size() ? &m_catalog[ActionIndex(position)] : nullptr;
    }

    void reach(FactIndex fact, FactIndex cause, std::vector<FactIndex>& items)
    {
        m_states[fact].cause = cause;
        isItem(fact) ? items.push_back(fact) : m_open.push_back(fact);
    }

    void follow(FactIndex ground, std::vector<FactIndex>& items)
    {
        for (const FactIndex fact : m_facts[ground].consequences) {
            const std::size_t needed = m_facts[fact].rule == Reachability::Rule::All ? m_facts[fact].grounds.size() : 1;
            if (++m_states[fact].groundsHeld >= needed && !m_states[fact].cause)
                reach(fact, ground, items);
        }
    }

    void addItem(FactIndex fact)
    {
        const ItemIndex item{rules::number(fact)};
        if (!m_catalog[item].written->abstract)
            m_progression.m_ofItems[item] = add(fact, nodeFor(Kind::Item, *m_catalog[item].written));
    }

    void addGate(FactIndex fact)
    {
        const auto& gate = m_facts[fact].gate;
        if (const rules::CompiledAction* action = actionOf(fact); action && action->raises) {
            Node node = nodeFor(Kind::Station, *action->record);
            node.name = workplaceText(m_catalog, *action->raises);
            node.upgrades = action->raises->tier;
            add(fact, std::move(node));
        } else if (const auto* book = std::get_if<rules::BookIndex>(&gate)) {
            const Book& written = *m_catalog[*book].written;
            if (std::ranges::count(m_catalog.settings().defaultBooks, BookId(written.id)) == 0)
                add(fact, nodeFor(Kind::Book, written));
        } else if (const auto* skill = std::get_if<SkillGate>(&gate)) {
            const std::string& name = m_catalog.skills.name(skill->first);
            addOnce(fact, {.kind = Kind::Skill, .id = name, .name = name});
        } else if (const auto* area = std::get_if<const Area*>(&gate)) {
            addOnce(fact, nodeFor(Kind::Area, **area));
        }
    }

    Node nodeFor(Kind kind, const Record& record) const
    {
        return {.kind = kind, .record = &record, .id = record.id.text(), .name = record.displayName(), .step = m_step};
    }

    /// For a gate that several facts stand for.
    void addOnce(FactIndex fact, Node node)
    {
        const auto [known, isNew] = m_shared.try_emplace({node.kind, node.id}, m_progression.m_nodes.next());
        m_states[fact].node = isNew ? add(fact, std::move(node)) : known->second;
    }

    NodeIndex add(FactIndex fact, Node node)
    {
        node.step = m_step;
        if (node.kind == Kind::Station)
            node.way = actionOf(fact)->index;
        collectNeeds(fact, node);
        addProvider(node);
        if (node.way)
            node.wayKind = m_catalog[*node.way].kind;
        for (const Need& need : node.needs)
            node.tier = std::max(node.tier, m_progression[need.node].tier);
        if (node.kind == Kind::Station && !node.needs.empty())
            ++node.tier;
        const NodeIndex index = m_progression.m_nodes.add(std::move(node));
        m_states[fact].node = index;
        return index;
    }

    /// Goes down through the facts that only join others, as far as the next nodes.
    void collectNeeds(FactIndex root, Node& node)
    {
        std::vector<FactIndex> open{root};
        std::set<FactIndex> seen{root};
        while (!open.empty()) {
            const FactIndex fact = open.back();
            open.pop_back();
            const Fact& each = m_facts[fact];
            if (const auto* book = std::get_if<rules::BookIndex>(&each.gate);
                book && fact != root && node.way &&
                std::ranges::count(m_catalog[*book].recipes, m_catalog[*node.way].recipe()) > 0)
                node.book = m_catalog[*book].written;
            if (m_states[fact].node) {
                addNeed(node, fact);
                continue;
            }
            if (const rules::CompiledAction* action = actionOf(fact); action && !node.way)
                node.way = action->index;
            const FactIndex cause = *m_states[fact].cause;
            const auto grounds =
                each.rule == Reachability::Rule::All && cause != fact ? std::span(each.grounds) : std::span(&cause, 1);
            for (const FactIndex ground : grounds | std::views::reverse) {
                if (seen.insert(ground).second)
                    open.push_back(ground);
            }
        }
    }

    void addNeed(Node& node, FactIndex fact) const
    {
        const NodeIndex index = *m_states.get(fact).node;
        const auto known = std::ranges::find(node.needs, index, &Need::node);
        Need& need = known == node.needs.end() ? node.needs.emplace_back(Need{index}) : *known;
        if (const auto* skill = std::get_if<SkillGate>(&m_facts[fact].gate))
            need.level = std::max(need.level, skill->second);
        if (!isItem(fact) || !node.way)
            return;
        const auto holds = [item = ItemIndex{rules::number(fact)}](const rules::Option& option) {
            return std::ranges::count(option.items, item) > 0;
        };
        const auto& options = m_catalog[*node.way].needs.options;
        need.isTool =
            std::ranges::any_of(options, [&](const rules::Option& option) { return option.tool && holds(option); });
    }

    /// The source or vendor of its way. What that takes counts among the node's own needs.
    void addProvider(Node& node)
    {
        const rules::CompiledAction* action = node.way ? &m_catalog[*node.way] : nullptr;
        if (!action || (action->kind != ActionKind::Harvest && !action->goods))
            return;
        const Node provider = nodeFor(action->goods ? Kind::Vendor : Kind::Source, *action->record);
        const auto [known, isNew] = m_shared.try_emplace({provider.kind, provider.id}, m_progression.m_nodes.next());
        if (isNew)
            m_progression.m_nodes.add(provider);
        node.needs.push_back({known->second});
    }

    using SkillGate = std::pair<rules::SkillIndex, SkillLevel>;

    Progression& m_progression;
    const Catalog& m_catalog;
    const Table<FactIndex, Fact>& m_facts;
    rules::IndexMap<FactIndex, State> m_states;
    std::deque<FactIndex> m_open;
    std::map<std::pair<Kind, std::string>, NodeIndex> m_shared;
    std::size_t m_step = 0;
};

Progression::Progression(const Economy& economy)
{
    Builder(*this, economy).build();
}

std::optional<RecordRef> Progression::Node::ref() const
{
    using enum RecordKind;
    constexpr std::array kinds{Item, Station, Book, Project, Area, Source, Vendor};
    return record ? std::optional(RecordRef{kinds.at(static_cast<std::size_t>(kind)), record->id}) : std::nullopt;
}

std::vector<Progression::NodeIndex> Progression::leadingTo(std::optional<NodeIndex> goal) const
{
    std::vector<bool> isWanted(m_nodes.size(), !goal);
    if (goal)
        isWanted[rules::number(*goal)] = true;
    std::vector<NodeIndex> wanted;
    for (std::size_t position = m_nodes.size(); position-- > 0;) {
        if (!isWanted[position])
            continue;
        for (const Need& need : m_nodes[wanted.emplace_back(NodeIndex(position))].needs)
            isWanted[rules::number(need.node)] = true;
    }
    std::ranges::reverse(wanted);
    return wanted;
}

std::string_view keyOf(Progression::Kind kind)
{
    return std::array{"item", "station", "book", "skill", "area", "source", "vendor"}.at(
        static_cast<std::size_t>(kind));
}

} // namespace craftwright::balance
