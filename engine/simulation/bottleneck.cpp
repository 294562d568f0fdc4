#include "engine/simulation/bottleneck.h"

#include "engine/simulation/time_use.h"

namespace craftwright::simulation {
namespace {

// Shares of time.
constexpr double saturated = 0.85;
constexpr double noticeable = 0.05;

std::string percent(double share)
{
    return share > 0 && share < 0.005 ? "under 1%" : std::to_string(std::lround(share * 100)) + '%';
}

class Analysis {
public:
    Analysis(const CompiledScenario& compiled, const SimulationResult& result) : m_compiled(compiled)
    {
        for (const MetricSummary& summary : result.metrics)
            m_means[summary.metric.toString()] = summary.mean.value_or(0);
    }

    std::string sentence() const
    {
        const Leader busy = leaderIn(MetricKind::Busy);
        const Leader blocked = leaderIn(MetricKind::Blocked);
        const Leader starved = leaderIn(MetricKind::Starved);
        if (busy.share >= saturated) {
            const std::string cause = nameOf(busy) + " is the bottleneck: it is busy " + timeShare(busy);
            if (starved.share >= noticeable && starved.who != busy.who)
                return cause + ", while " + nameOf(starved) + lackOf(starved) + timeShare(starved) + '.';
            if (blocked.share >= noticeable && blocked.who != busy.who)
                return cause + ", while " + nameOf(blocked) + " waits for room " + timeShare(blocked) + '.';
            return cause + '.';
        }
        if (blocked.share >= noticeable)
            return "Room is the bottleneck: " + nameOf(blocked) + " waits for it " + timeShare(blocked) + '.';
        if (starved.share >= noticeable)
            return shortage(starved);
        if (busy.share > 0)
            return "Nothing holds production back: the busiest, " + nameOf(busy) + ", works " + timeShare(busy) + '.';
        return {};
    }

private:
    struct Leader {
        OwnerIndex who{};
        double share = 0;
    };

    template <TextRole Role>
    double mean(MetricKind kind, const Name<Role>& id) const
    {
        const double* found = m_means.find(Metric{kind, {id.text()}}.toString());
        return found ? *found : 0;
    }

    Leader leaderIn(MetricKind kind) const
    {
        Leader leader;
        for (const OwnerIndex owner : m_compiled.setup.owners().indices()) {
            if (const double share = mean(kind, m_compiled.setup[owner].id); share > leader.share)
                leader = {owner, share};
        }
        return leader;
    }

    const char* lackOf(Leader leader) const
    {
        const rules::OwnerSetup& owner = m_compiled.setup[leader.who];
        if (owner.kind == OwnerKind::Placement && m_compiled.automation.runs(leader.who))
            return m_compiled.catalog[owner.station].written->burns ? " lacks ingredients or fuel "
                                                                    : " lacks ingredients ";
        return " lacks fuel ";
    }

    static std::string timeShare(Leader leader) { return percent(leader.share) + " of the time"; }

    std::string nameOf(Leader leader) const
    {
        const rules::OwnerSetup& owner = m_compiled.setup[leader.who];
        if (owner.kind != OwnerKind::Placement)
            return owner.id.text();
        const std::string& station = m_compiled.catalog[owner.station].written->displayName();
        return equalIgnoringCase(station, owner.id.text()) ? station : station + ' ' + inQuotes(owner.id.text());
    }

    /// Names the ingredient that comes from outside and is most nearly used up, of a machine that starves.
    std::string shortage(Leader starved) const
    {
        const Catalog& catalog = m_compiled.catalog;
        std::string scarcest;
        double leastLeft = std::numeric_limits<double>::infinity();
        for (const OwnerIndex machine : m_compiled.automation.machines()) {
            const double share = mean(MetricKind::Starved, m_compiled.setup[machine].id);
            for (const RecipeIndex recipe : m_compiled.automation.recipesOf(machine)) {
                for (const rules::Option& option : catalog[recipe].needs.options) {
                    const double left = roundsLeft(machine, option);
                    if (share >= noticeable && left < std::min(leastLeft, 1.0)) {
                        leastLeft = left;
                        scarcest = " of " + rules::describe(catalog, option);
                        starved = {machine, share};
                    }
                }
            }
        }
        const rules::OwnerSetup& owner = m_compiled.setup[starved.who];
        if (scarcest.empty() && owner.kind == OwnerKind::Crafter)
            scarcest = " of fuel";
        return "The supply" + scarcest + " is the bottleneck: " + nameOf(starved) + lackOf(starved) +
               timeShare(starved) + '.';
    }

    /// In the machine's sources at the end; infinite for what the scenario produces.
    double roundsLeft(OwnerIndex machine, const rules::Option& option) const
    {
        std::vector<OwnerIndex> sources = m_compiled.setup[machine].takesFrom;
        sources.push_back(machine);
        double stock = 0;
        for (const ItemIndex item : option.items) {
            const RecordId& id = m_compiled.catalog[item].written->id;
            if (mean(MetricKind::Produced, id) > 0)
                return std::numeric_limits<double>::infinity();
            for (const OwnerIndex source : sources) {
                const Metric metric{MetricKind::Stock, {m_compiled.setup[source].id.text(), id.text()}};
                const double* found = m_means.find(metric.toString());
                stock += found ? *found : 0;
            }
        }
        return stock / rules::toAmount(option.count, option.grain).value;
    }

    const CompiledScenario& m_compiled;
    NameMap<double> m_means;
};

} // namespace

std::string nameBottleneck(const CompiledScenario& compiled, const SimulationResult& result)
{
    const std::string ofPlayers = nameLongestPursuit(result);
    return ofPlayers.empty() ? Analysis(compiled, result).sentence() : ofPlayers;
}

} // namespace craftwright::simulation
