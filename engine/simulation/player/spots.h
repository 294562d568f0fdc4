// Where a player has to stand.
#pragma once

#include "engine/simulation/script.h"

namespace craftwright::simulation {

/// Whether it passes depends on where the player stands.
bool concernsAreas(const rules::CompiledCondition& condition);

/// The point nearest to `from` that is within `range` of `target`.
Position approach(Position from, Position target, Centimetres range);

/// What something asks of the place where it is done. Either may be missing.
struct Venue {
    /// Only those that concern areas count.
    const rules::Conditions* conditions = nullptr;
    std::optional<OwnerIndex> station;
};

bool suits(const World& world, OwnerIndex who, const Venue& venue, Position place);

/// The areas of a scenario by the tags that they have, or that its script gives them.
class Terrain {
public:
    Terrain(const rules::WorldSetup& setup, const std::vector<ScriptLine>& script);

    std::span<const AreaSlot> areasTagged(const Tag& tag) const;
    /// Whether it passes may change with the player, though the areas and its place stay the same.
    bool dependsOnPlayer(const rules::WorldSetup& setup, const rules::CompiledCondition& condition) const;
    /// The nearest place found that suits.
    std::optional<Position> findSpot(const World& world, OwnerIndex who, const Venue& venue) const;

private:
    void note(AreaSlot slot, std::span<const Tag> tags);

    NameMap<std::vector<AreaSlot>> m_areasByTag;
};

} // namespace craftwright::simulation
