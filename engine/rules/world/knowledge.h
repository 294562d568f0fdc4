// What a crafter knows and is: recipes, books, skills, tags and quests.
#pragma once

#include "engine/rules/world/world.h"

namespace craftwright::rules {

inline bool knows(const OwnerState& who, RecipeIndex recipe)
{
    return !who.setup->requiresKnownRecipes || who.character.recipes.get(recipe);
}

// These report Unlocked for each recipe that is new.
void learn(World& world, OwnerIndex crafter, RecipeIndex recipe);
void learn(World& world, OwnerIndex crafter, BookIndex book);
/// What a crafter researches is its own; what a machine does, every crafter learns.
void teach(World& world, OwnerIndex researcher, BookIndex book);
/// The books whose `unlock_when` passes now. The world calls this after every change that could make it so.
void learnEarnedBooks(World& world, OwnerIndex crafter);

void changeCharacter(World& world, OwnerIndex crafter, const CharacterChange& change);

} // namespace craftwright::rules
