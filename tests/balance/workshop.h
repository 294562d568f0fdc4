#pragma once

#include "engine/balance/phrases.h"
#include "engine/balance/plans/rate_plan.h"
#include "tests/support/situation.h"
#include "tests/support/suite.h"

namespace craftwright::testing {

inline const std::string rawIronAndWood = R"({'id': 'Iron', 'raw': true, 'value': 3},
    {'id': 'Oak', 'raw': true, 'value': 5, 'tags': ['Item.Wood']},
    {'id': 'Pine', 'raw': true, 'value': 2, 'tags': ['Item.Wood'], 'gather': {'seconds': 6, 'count': 2}})";

/// A recipe from stocks such as "'Iron': 2". `more` holds further fields.
inline std::string recipeOf(const std::string& id, const std::string& takes, const std::string& gives,
                            const std::string& more = "'duration': 1")
{
    const auto lines = [](const std::string& stock) {
        Value::List list;
        const Value counts = json('{' + stock + '}');
        for (const auto& [item, count] : counts.map())
            list.emplace_back(Value::Map{{"item", item}, {"count", count}});
        return toJsonText(list);
    };
    return "{'id': '" + id + "', 'ingredients': " + lines(takes) + ", 'outputs': " + lines(gives) + ", " + more + '}';
}

inline std::string allOf(const std::vector<std::string>& records)
{
    return join(records, ", ");
}

/// A situation's economy, asked by id.
struct Workshop : balance::Economy {
    explicit Workshop(const Situation& situation, std::span<const StationId> preferred = {})
        : Economy(projectFor(situation), preferred)
    {
    }

    rules::ItemIndex item(const std::string& id) const { return catalog().indexOf(ItemId(id)); }
    rules::RecipeIndex recipe(const std::string& id) const { return catalog().indexOf(RecipeId(id)); }
    /// "2 Iron and 1 Oak"
    QString text(std::span<const balance::ItemAmount> amounts) const
    {
        return QString::fromStdString(amountsText(*this, amounts));
    }
    /// "2 Axe, 0.5 Nail", in rounds.
    QString text(const balance::Production& flow) const
    {
        QStringList parts;
        for (const balance::ActionRate& step : flow.steps)
            parts << QString::fromStdString(balance::amountText(step.rate) + ' ' + idOf(step.action));
        return parts.join(", ");
    }
    balance::RatePlan plan(const std::string& target, double rate, balance::PlanRequest request = {}) const
    {
        request.targets.push_back({item(target), rate});
        return *planRates(*this, request);
    }
};

} // namespace craftwright::testing
