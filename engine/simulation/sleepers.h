// Machines that wait for an ingredient. A delivery wakes them one by one, and only for as long as it lasts, so its cost
// does not grow with the number that wait.
#pragma once

#include "engine/simulation/agenda.h"

namespace craftwright::simulation {

enum class SupplyIndex : std::uint32_t {};

/// One item in one inventory, and the machines that may take it, in the scenario's order. The same in every run.
struct Supply {
    InventoryIndex inventory{};
    ItemIndex item{};
    std::vector<OwnerIndex> machines;
};

class Sleepers {
public:
    /// The arguments must outlive it.
    Sleepers(const World& world, const Table<SupplyIndex, Supply>& supplies, Agenda& agenda);

    /// Until the supply holds at least `least`.
    void add(SupplyIndex supply, OwnerIndex machine, Units least);
    /// After a delivery.
    void offer(SupplyIndex supply) { offerFrom(supply, 0); }
    /// After a machine has had its turn: what it left goes on to the next.
    void passOn(OwnerIndex machine);

private:
    struct Row {
        /// A bit for each machine of the supply; sized by the first that sleeps.
        std::vector<std::uint64_t> asleep;
        std::size_t count = 0;
        /// No sleeper can use less.
        Units least;
    };
    struct Offer {
        SupplyIndex supply{};
        std::size_t next = 0;
    };

    void offerFrom(SupplyIndex index, std::size_t position);

    const World* m_world;
    const Table<SupplyIndex, Supply>* m_supplies;
    Agenda* m_agenda;
    Table<SupplyIndex, Row> m_rows;
    /// By the machine whose turn they wait for.
    Table<OwnerIndex, std::vector<Offer>> m_offers;
};

} // namespace craftwright::simulation
