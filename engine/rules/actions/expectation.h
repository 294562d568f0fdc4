// What a round of an action gives and takes on average, in some circumstances. Whoever forecasts asks here.
#pragma once

#include "engine/rules/catalog/catalog.h"

namespace craftwright::rules {

/// Units per round, per second or per unit made, as its holder says.
struct ItemAmount {
    ItemIndex item{};
    double amount = 0;
};

struct Circumstances {
    Workplace at;
    /// In the skill of the action's check.
    SkillLevel level;

    auto operator<=>(const Circumstances&) const = default;
};

/// One item in one option of a line.
struct Filling {
    const Option* option = nullptr;
    ItemIndex item{};
    /// The units' quality stat, where it is not their item's.
    std::optional<double> rating;
};

enum class CheckResult { Success, Failure };
inline constexpr std::array checkResults{CheckResult::Success, CheckResult::Failure};

/// An action without a check always succeeds.
Probability oddsOf(const Outcomes& action, CheckResult result, SkillLevel level);
const std::vector<CompiledOutput>& outputsOn(const Outcomes& action, CheckResult result);
/// Whether two rounds with the same ingredients may differ.
bool dependsOnLuck(const Outcomes& action, SkillLevel level);

/// One of its conditions cannot pass without a station.
bool testsStation(const CompiledAction& action);
/// Every station and tier at which it works, also by what its conditions ask of the station's tags; by hand first.
std::vector<Workplace> workplacesOf(const Catalog& catalog, const CompiledAction& action);
Factor speedAt(const Catalog& catalog, Workplace at);
Factor qualityAt(const Catalog& catalog, Workplace at);
Seconds durationAt(const Catalog& catalog, const CompiledAction& action, Workplace at);

/// What is gone after a round: nothing of a tool, and nothing of what is handed back.
Amount spentOn(const Option& option, CheckResult result);
Amount meanSpent(const Outcomes& action, const Option& option, SkillLevel level);

/// How many rounds a new unit lasts as that option's tool; nothing if it does not wear there.
std::optional<Rounds> lifeOfTool(const Catalog& catalog, const Option& option, ItemIndex tool);
/// The units of it that a round wears away: a share of each that it needs.
Amount wornShare(const Catalog& catalog, const Option& option, ItemIndex tool);
/// What divides the duration, for a tool with these stats.
Factor speedOfTool(const Option& option, const Stats& stats);
/// With the items' own stats.
Seconds durationAt(const Catalog& catalog, const CompiledAction& action, Workplace at,
                   std::span<const Filling> fillings);
/// What a round of that length burns there.
Energy energyFor(const Catalog& catalog, Workplace at, Seconds length);

/// Of one lot of a trade, in the vendor's currency.
Amount priceOf(const CompiledAction& trade);

/// The most rounds a second that its allowance bears for ever, which may be 0. Nothing if it has no limit.
std::optional<double> steadyRateOf(const CompiledAction& action, Seconds length);

/// What multiplies the counts; 1 for an action whose quality does not. What is handed back has no part in it.
Factor qualityOf(const Catalog& catalog, const Outcomes& action, CheckResult result, Workplace at,
                 std::span<const Filling> fillings);
/// No choice of plain units does better there.
Factor bestQualityOf(const Catalog& catalog, const CompiledAction& action, Workplace at);

/// An entry for each output that can come. Without fillings, the ingredients count as having no quality stat.
std::vector<ItemAmount> meanOutputs(const Catalog& catalog, const Outcomes& action, Circumstances circumstances,
                                    std::span<const Filling> fillings = {});
/// Of one item, given that result and before quality.
Amount meanYieldOn(const Outcomes& action, CheckResult result, ItemIndex item);
/// The same with the best luck, at that quality.
Units bestYieldOn(const Outcomes& action, CheckResult result, ItemIndex item, Factor quality);

} // namespace craftwright::rules
