// What plans and loops share when they are written as scenarios.
#pragma once

#include "engine/balance/production.h"
#include "engine/rules/actions/qualification.h"

namespace craftwright::balance {

/// Jobs there are in the queue of whoever crafts, and so are their outputs. The result is valid until the next
/// placement is added.
Placement& placeStation(Scenario& scenario, const Catalog& catalog, Workplace at, RecordId id);

/// What a crafter must be for the step, at just its level in the check's skill. It chooses the scenario's level; where
/// the conditions cannot be met in that, name areas that the project lacks, or test the station or the count, the
/// scenario lifts them.
rules::Qualification qualifyFor(Scenario& scenario, const Catalog& catalog, const ActionRate& step);

/// The rules fill a tag line with whatever comes first, so this narrows each to the chosen items, in their order.
void pinLines(Scenario& scenario, const Catalog& catalog, ActionIndex index, std::span<const ActionRate::Share> chosen);

/// The rules light whatever fuel comes first, so this narrows each station to the fuels that the steps chose.
void pinFuels(Scenario& scenario, const Catalog& catalog, std::span<const ActionRate> steps);

/// The script line for so many rounds, without its owner, station and time. For a BreakOff it is the `craft`.
Action orderFor(const Catalog& catalog, ActionIndex index, Amount rounds);

/// "recipe(Axe)", for a path.
std::string pathOf(const rules::CompiledAction& action);

/// The most of an item that a round gives with any luck, before quality.
double mostOf(const Catalog& catalog, ActionIndex action, ItemIndex item);

} // namespace craftwright::balance
