// What unlocks what: for all that players can reach from nothing, the earliest way and its gates.
//
// An item that can be had with nothing has step 0. Any other has one more than the highest step among all the items
// that its earliest way needs: its ingredients, tools and fuel, and whatever its station, book, skill and area take.
// It trusts the game with what Reachability does.
#pragma once

#include "engine/balance/economy.h"

namespace craftwright::balance {

class Progression {
public:
    enum class Kind { Item, Station, Book, Skill, Area, Source, Vendor };
    enum class NodeIndex : std::uint32_t {};

    struct Need {
        NodeIndex node{};
        /// It is an item that is not used up.
        bool isTool = false;
        /// Of a skill.
        SkillLevel level;
    };

    /// An item, or a gate on the way to one. A gate has the first step whose items can use it.
    struct Node {
        Kind kind = Kind::Item;
        /// Null for a skill.
        const Record* record = nullptr;
        std::string id;
        /// With a station's tier.
        std::string name;
        /// Of a station: how many upgrades it has.
        std::size_t upgrades = 0;
        std::size_t step = 0;
        /// How many stations and upgrades must be built for it, one after another.
        std::size_t tier = 0;
        /// What makes, teaches or trains it, if something does.
        std::optional<ActionIndex> way;
        ActionKind wayKind = ActionKind::Craft;
        /// Its direct gates. Default books are none.
        std::vector<Need> needs;
        /// Of a crafted item: the one that has its recipe, default or not.
        const Record* book = nullptr;

        bool isCrafted() const { return way && (wayKind == ActionKind::Craft || wayKind == ActionKind::BreakOff); }
        std::optional<RecordRef> ref() const;
    };

    /// The economy must outlive it.
    explicit Progression(const Economy& economy);

    /// Each comes after all that it needs.
    const Table<NodeIndex, Node>& nodes() const { return m_nodes; }
    const Node& operator[](NodeIndex index) const { return m_nodes[index]; }
    /// Nothing if it is out of reach.
    std::optional<NodeIndex> find(ItemIndex item) const { return m_ofItems.get(item); }
    /// In order: the node and all that it needs, at any remove; without one, every node.
    std::vector<NodeIndex> leadingTo(std::optional<NodeIndex> goal) const;

private:
    class Builder;

    Table<NodeIndex, Node> m_nodes;
    rules::IndexMap<ItemIndex, std::optional<NodeIndex>> m_ofItems;
};

/// For programs: "item", "skill".
std::string_view keyOf(Progression::Kind kind);

} // namespace craftwright::balance
