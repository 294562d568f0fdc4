// What plans and loops share when they are written as scenarios.
#pragma once

#include "engine/balance/production.h"
#include "engine/rules/actions/qualification.h"

namespace craftwright::balance {

/// Outputs go to whoever crafts there. The result is valid until the next placement is added.
Placement& placeStation(Scenario& scenario, const Catalog& catalog, Workplace at, RecordId id);

/// What a crafter must be for the step, at just its level in the check's skill. It chooses the scenario's level; where
/// the conditions cannot be met in that, or name areas that the project lacks, the scenario lifts them.
rules::Qualification qualifyFor(Scenario& scenario, const Catalog& catalog, const RecipeRate& step);

/// The rules fill a tag line with whatever comes first, so this narrows each to the chosen items, in their order.
void pinLines(Scenario& scenario, const Catalog& catalog, RecipeIndex index, std::span<const RecipeRate::Share> chosen);

/// The most of an item that a round gives with any luck, before quality.
double mostOf(const Catalog& catalog, RecipeIndex recipe, ItemIndex item);

} // namespace craftwright::balance
