// Brings what a step needs to a player's hands, from stations, stores and the ground, and drops what is in the way.
#pragma once

#include "engine/simulation/goals/goal_plan.h"

namespace craftwright::simulation {

class Porter {
public:
    Porter(World& world, const PlayerSetup& player) : m_world(&world), m_player(&player) {}

    /// Enough for one round is at hand.
    bool hasOnce(const Input& input) const { return atHand(input) >= input.once; }
    /// Takes what the step needs from where the player stands, as far as there is room.
    void topUp(const Step& step);

    struct Errand {
        enum class State { Fetched, MustWalk, NoRoom, Nowhere };

        State state = State::Nowhere;
        ItemIndex item{};
        Position place;
    };
    /// Goes after the first input of the plan's first step that is not at hand for one round.
    Errand fetch(const GoalPlan& plan);

    /// Takes the outputs of a recipe out of a station that keeps them, as far as there is room.
    void collect(RecipeIndex recipe, OwnerIndex station);
    /// Drops one stack of the player's own, the least needed, to make room for an item. False if none can be spared.
    bool makeRoom(const GoalPlan& plan, ItemIndex forItem);

private:
    InventoryIndex own() const { return m_world->setup()[m_player->crafter].inventory; }
    bool isAtHand(InventoryIndex inventory, InputRole role) const;
    Units atHand(const Input& input) const;
    /// Where the player must stand to take from it; nothing if it is not there.
    std::optional<Position> placeOf(InventoryIndex inventory) const;
    std::optional<Position> placeOfPile(ItemIndex item) const;
    /// The nearest place at which there is more of it.
    std::optional<Position> findMore(const Input& input) const;
    void takeNearby(const Input& input, Units wanted);

    World* m_world;
    const PlayerSetup* m_player;
};

} // namespace craftwright::simulation
