#include "engine/rules/world/knowledge.h"

#include "engine/rules/world/conditions.h"

namespace craftwright::rules {
namespace {

void unlock(World& world, OwnerIndex crafter, RecipeIndex recipe, std::optional<BookIndex> book)
{
    if (!world[crafter].isRemoved() && !std::exchange(world[crafter].character.recipes[recipe], true))
        world.report({.kind = EventKind::Unlocked, .owner = crafter, .recipe = recipe, .book = book});
}

} // namespace

void learn(World& world, OwnerIndex crafter, RecipeIndex recipe)
{
    const World::Operation operation(world);
    unlock(world, crafter, recipe, std::nullopt);
}

void learn(World& world, OwnerIndex crafter, BookIndex book)
{
    const World::Operation operation(world);
    if (!std::exchange(world[crafter].character.books[book], true))
        world.noteBookLearnt(crafter, book);
    for (const RecipeIndex recipe : world.catalog()[book].recipes)
        unlock(world, crafter, recipe, book);
}

void teach(World& world, OwnerIndex researcher, BookIndex book)
{
    if (world[researcher].isCrafter()) {
        if (!world[researcher].isRemoved())
            learn(world, researcher, book);
        return;
    }
    const World::Operation operation(world);
    if (!world.knows(researcher, book))
        world.noteBookLearnt(researcher, book);
    for (const OwnerIndex owner : world.setup().owners().indices()) {
        if (world[owner].isCrafter() && !world.knows(owner, book))
            teach(world, owner, book);
    }
}

void learnEarnedBooks(World& world, OwnerIndex crafter)
{
    for (const BookIndex book : world.catalog().earnedBooks()) {
        if (!world[crafter].character.books.get(book) &&
            !firstFailure(world, crafter, world.catalog()[book].unlockWhen))
            learn(world, crafter, book);
    }
}

void changeCharacter(World& world, OwnerIndex crafter, const CharacterChange& change)
{
    if (world[crafter].isRemoved())
        return;
    const World::Operation operation(world);
    change.applyTo(world[crafter].character);
    world.noteCrafterChange(crafter);
}

} // namespace craftwright::rules
