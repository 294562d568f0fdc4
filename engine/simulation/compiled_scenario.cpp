#include "engine/simulation/compiled_scenario.h"

#include "engine/model/fields/value_path.h"
#include "engine/simulation/player/choosing/search.h"

namespace craftwright::simulation {

Result<std::unique_ptr<CompiledScenario>, Diagnostic> CompiledScenario::make(Project project, const Scenario& scenario,
                                                                             const std::stop_token& stop)
{
    const RecordRef ref{RecordKind::Scenario, scenario.id};
    const std::size_t position = project.indexOf(ref).value_or(project.all<Scenario>().size());
    std::vector<RecordPtr>& scenarios = project.editRecords(RecordKind::Scenario);
    scenarios.resize(std::max(scenarios.size(), position + 1));
    scenarios[position] = std::make_shared<const Scenario>(scenario);

    Result<Project> seen = withOverrides(std::move(project), scenario);
    if (!seen)
        return Diagnostic{.code = "unknown-reference", .record = ref, .message = seen.error().message};
    auto written = std::static_pointer_cast<const Scenario>(seen->records(RecordKind::Scenario)[position]);
    auto compiled = std::make_unique<CompiledScenario>(std::move(*seen), std::move(written));
    compiled->cast = castOf(*compiled, stop);
    return compiled;
}

CompiledScenario::CompiledScenario(Project project, std::shared_ptr<const Scenario> written)
    : scenario(std::move(written)),
      catalog(std::move(project)),
      setup(catalog, *scenario),
      script(compileScript(catalog, setup, *scenario)),
      automation(setup, *scenario),
      terrain(setup, script),
      teams(teamsOf(catalog, setup, *scenario))
{
}

Diagnostic CompiledScenario::diagnose(const World& world) const
{
    const std::optional<rules::Fault>& fault = world.fault();
    CW_ASSERT(fault.has_value());
    return {.code = fault->code,
            .record = {RecordKind::Scenario, scenario->id},
            .message = "Scenario " + inQuotes(scenario->id.text()) + " had to stop at " +
                       formatDuration(rules::toSeconds(world.now()).value) + ". " + fault->message};
}

OwnerIndex CompiledScenario::commonIndexOf(const World& world, OwnerIndex owner) const
{
    const OwnerIndex firstBuilt = setup.owners().next();
    return owner < firstBuilt ? owner : OwnerIndex{number(firstBuilt) + number(world.setup()[owner].station)};
}

OwnerId CompiledScenario::idOfCommon(OwnerIndex owner) const
{
    const OwnerIndex firstBuilt = setup.owners().next();
    return owner < firstBuilt ? setup[owner].id : setup.idForBuilt(StationIndex{number(owner) - number(firstBuilt)});
}

} // namespace craftwright::simulation
