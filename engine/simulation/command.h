// A script's actions with ids as indices, and what each does to a world.
#pragma once

#include "engine/rules/saves/save_data.h"
#include "engine/simulation/vocabulary.h"

namespace craftwright::simulation {

/// The arguments that its verb does not take mean nothing.
struct Command {
    Verb verb = Verb::Give;
    /// Has `who` for every verb.
    rules::Request request;
    rules::Conditions onlyIf;
    /// From sending it until the server checks it.
    Time latency{};
    rules::Lot lot;
    bool hasItem = false;
    bool hasRecipe = false;
    std::optional<BookIndex> book;
    ItemIndex on{};
    /// Nothing for an area of another level.
    std::optional<AreaSlot> area;
    rules::CharacterChange change;
    const Action* written = nullptr;
    rules::SourceIndex source{};
    rules::VendorIndex vendor{};
    OwnerIndex to{};
};

/// The action must have no validation errors, and outlive the result.
Command compile(Catalog& catalog, const rules::WorldSetup& setup, const Action& action);

/// By crafter, and by the slot's name without case.
using SaveSlots = std::map<std::pair<OwnerIndex, std::string>, rules::SaveData>;

/// For every verb but `craft`, `ask` and `ask_area`, whose answers cost no text unless someone reads them.
Verdict carryOut(World& world, const Command& command, SaveSlots& slots);

} // namespace craftwright::simulation
