#include "app/editor/forms/new_entries.h"

#include "app/editor/document/record_edits.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/suggestions.h"
#include "engine/model/scenarios/metric.h"

namespace craftwright::editor {
namespace {

std::optional<std::string> firstPerformer(const Scenario& scenario, Verb verb)
{
    if (concernsArea(verb))
        return std::nullopt;
    for (const OwnerKind kind : {OwnerKind::Crafter, OwnerKind::Placement, OwnerKind::Storage}) {
        if (const std::vector<std::string> ids = ownerIds(scenario, kind); !ids.empty() && canPerform(kind, verb))
            return ids.front();
    }
    return std::nullopt;
}

/// The time to the first goal that has no target yet.
std::string likelyMetric(const Scenario& scenario)
{
    for (const Crafter& crafter : scenario.crafters) {
        for (const Goal& goal : crafter.goals) {
            std::string metric = Metric{MetricKind::Goal, {crafter.id.text(), goal.subject()}}.toString();
            if (std::ranges::count(scenario.targets, MetricText(metric), &Target::metric) == 0)
                return metric;
        }
    }
    return "produced()";
}

} // namespace

const Field* subjectField(const FieldTable& table)
{
    // Most of these name an item, though they need not.
    if (&table == &Goal::table() || &table == &Need::table())
        return table.find("item");
    const auto subject = std::ranges::find_if(table.fields, [](const Field& field) {
        return field.isRequired && field.variants.empty() && referredKind(field.type->role);
    });
    return subject == table.fields.end() ? nullptr : &*subject;
}

Value completedEntry(const Type& type, Value entry, const Document& document, const RecordRef& record)
{
    const auto* scenario =
        record.kind == RecordKind::Scenario ? document.project().find<Scenario>(record.id.text()) : nullptr;
    if (!scenario || type.shape != Shape::Struct)
        return entry;
    if (type.table().find("id")) {
        std::string name = type.table == &Crafter::table ? "Player" : capitalised(type.table().name).toStdString();
        if (const Value* station = entry.find("station"))
            name = document.index().displayName(RecordKind::Station, station->text());
        entry["id"] = freeOwnerId(*scenario, name);
    } else if (type.table == &Action::table) {
        if (const auto who = firstPerformer(*scenario, fromValue<Action>(entry).verb.value_or(Verb::Give)))
            entry["who"] = *who;
    } else if (type.table == &Target::table) {
        entry["metric"] = likelyMetric(*scenario);
    }
    return entry;
}

} // namespace craftwright::editor
