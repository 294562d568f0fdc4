#include "app/cli/new_scenarios.h"

#include "app/cli/project_input.h"
#include "engine/model/fields/value_path.h"

namespace craftwright::cli {

Result<std::vector<RecordId>, ExitStatus> addScenarios(const Invocation& call, std::vector<Scenario> scenarios,
                                                       TakenId taken)
{
    auto opened = storage::openProject(call.path("PROJECT"));
    if (!opened)
        return call.refuse(opened.error());
    Project& project = opened->project;
    std::vector<RecordId> ids;
    for (Scenario& scenario : scenarios) {
        for (const std::string& assignment : call.texts("--set")) {
            const Result<SetField> edit = parseAssignment(project, assignment);
            if (edit && edit->record.kind != RecordKind::Scenario)
                scenario.overrides[PathText(pathOf(project, edit->record, edit->field))] = *edit->value;
        }
        const auto holder = [&] {
            return taken == TakenId::Number ? project.find<Scenario>(scenario.id.text()) : nullptr;
        };
        const std::string stem = scenario.id.text();
        for (int serial = 2; holder() && toValue(*holder()) != toValue(scenario); ++serial)
            scenario.id = RecordId(stem + std::to_string(serial));
        ids.push_back(scenario.id);
        if (holder())
            continue;
        const std::vector<RecordPtr>& others = project.records(RecordKind::Scenario);
        const Edit insertion =
            InsertRecord{RecordKind::Scenario, toValue(scenario), others.empty() ? "" : others.back()->origin.file};
        if (const Result<Change> change = applyEdits(project, {&insertion, 1}); !change)
            return call.refuse({"cannot add the scenario: " + change.error().message});
    }
    if (const auto valid = requireValid(call, *opened); !valid)
        return valid.error();
    if (const auto saved =
            opened->store.save(project, storage::Rewrite::ChangedContent, storage::OutsideChanges::RefuseAny);
        !saved)
        return call.refuse(saved.error());
    return ids;
}

} // namespace craftwright::cli
