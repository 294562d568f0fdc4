#pragma once

#include "engine/balance/checks/economy_checks.h"
#include "engine/balance/costs/margins.h"
#include "engine/balance/progression.h"

namespace craftwright::report {

/// The economy of one snapshot of a project. Its maker fills in the costs, margins and findings that it wants.
struct Appraisal {
    explicit Appraisal(const Project& project, const std::optional<std::vector<BookId>>& known = {})
        : names(project), economy(project, {}, known), progression(economy)
    {
    }

    /// Null if it has none.
    const balance::Cost* costOf(const ItemId& item) const;
    /// One of `figuresOf` the kind; nothing where the record has no such figure.
    std::optional<double> figure(RecordKind kind, const RecordId& id, std::string_view key) const;

    RecordIndex names;
    balance::Economy economy;
    balance::Progression progression;
    balance::Costs costs;
    rules::Table<rules::RecipeIndex, std::optional<balance::RecipeMargin>> margins;
    balance::EconomyFindings findings;
    /// In the appraisal of a project's sound part: the items that have no figures.
    rules::IndexMap<rules::ItemIndex, bool> inDoubt;
};

} // namespace craftwright::report
