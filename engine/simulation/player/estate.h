// What one team can use in a run, and how much of each good that comes to.
#pragma once

#include "engine/simulation/player/ways.h"

namespace craftwright::simulation {

struct Holdings {
    /// What is there now, and within reach.
    Goods held;
    /// With what is under way, and with tools counted by the share of their life that is left.
    Goods expected;
    /// Stations are counted again only once their estate is past this.
    std::int64_t survey = -1;
};

class Estate {
public:
    Estate(const World& world, const Team& team, const Terrain& terrain);

    const Team& team() const { return *m_team; }
    /// Its stores, then the inventories that stations offer.
    const std::vector<InventoryIndex>& reach() const { return m_reach; }
    /// The scenario's placements that admit it, standing or not, and those that it has built.
    std::span<const OwnerIndex> placementsOf(StationIndex station) const;
    /// The unattended ones among them.
    const std::vector<OwnerIndex>& machines() const { return m_machines; }
    /// A new placement, or one whose settings have changed.
    void adopt(OwnerIndex placement);

    /// It remembers the answer until `surveyAgain`, or until it adopts the placement again.
    bool belongsTo(const Site& site, OwnerIndex placement) const;
    void surveyAgain();
    /// Only where the answer depends on what the player has become.
    void surveyAfterProgress();
    /// Of the site, with at least that tier.
    bool serves(const Site& site, std::size_t tier, OwnerIndex placement) const
    {
        return (*m_world)[placement].placed && (*m_world)[placement].tier >= tier && belongsTo(site, placement);
    }
    bool hasAskedFor(const rules::Job& job) const { return job.requester && m_team->has(*job.requester); }

    bool hasJobsAt(OwnerIndex placement) const;

    void count(const Ways& ways, Holdings& holdings) const;
    /// In a burner's fire and inventory, less what its queued rounds will take.
    Energy spareEnergy(OwnerIndex placement) const;
    /// Of what lies in an inventory within reach, the units that its owner's queued rounds will not burn.
    Units spareUnits(InventoryIndex inventory, ItemIndex item) const;

private:
    void countItems(const Ways& ways, Goods& held) const;
    double amountOf(const Ways& ways, const Good& good) const;
    void discountWear(const Ways& ways, Goods& expected) const;
    void addWorkUnderWay(const Ways& ways, Goods& expected) const;

    const World* m_world;
    const Team* m_team;
    const Terrain* m_terrain;
    std::vector<InventoryIndex> m_reach;
    IndexMap<StationIndex, std::vector<OwnerIndex>> m_placements;
    std::vector<OwnerIndex> m_machines;
    mutable std::map<std::pair<OwnerIndex, const rules::Conditions*>, bool> m_belongings;
    std::int64_t m_survey = 0;
};

/// How long a queue takes over the jobs that it has, at that speed.
Seconds backlogOf(const World& world, QueueIndex queue, Factor speed);

} // namespace craftwright::simulation
