#include "engine/balance/sound_part.h"

#include "engine/model/fields/references.h"
#include "engine/rules/catalog/inheritance.h"
#include "engine/validation/validate.h"

#include <set>

namespace craftwright::balance {
namespace {

using RecordKey = std::pair<RecordKind, RecordId>;

std::set<RecordKey> withDependents(const Project& project, std::vector<RecordKey> open)
{
    std::map<RecordKey, std::vector<RecordKey>> users;
    for (const RecordKind kind : listedKinds) {
        for (const RecordPtr& record : project.records(kind)) {
            visitNamedRecords(recordTable(kind).save(*record), recordType(kind),
                              [&](const FieldPath& path, const RecordRef& named) {
                                  if (kind != RecordKind::Book || !path.startsWith("recipes"))
                                      users[{named.kind, named.id}].emplace_back(kind, record->id);
                              });
        }
    }
    std::set<RecordKey> found;
    while (!open.empty()) {
        const RecordKey key = open.back();
        open.pop_back();
        if (found.insert(key).second)
            std::ranges::copy(users[key], std::back_inserter(open));
    }
    return found;
}

void dropLooseEntries(Project& project)
{
    const RecordIndex index(project);
    const auto isMissing = [&](RecordKind kind, const std::string& id) {
        const Record* record = index.find(kind, id);
        return !record || record->draft;
    };
    std::erase_if(project.head.settings.defaultBooks,
                  [&](const BookId& id) { return isMissing(RecordKind::Book, id.text()); });
    for (RecordPtr& record : project.editRecords(RecordKind::Book)) {
        Book book = static_cast<const Book&>(*record);
        if (std::erase_if(book.recipes, [&](const RecipeId& id) { return isMissing(RecordKind::Recipe, id.text()); }) >
            0)
            record = std::make_shared<const Book>(std::move(book));
    }
}

/// Whether a record that is missing from the part could fill one of the action's lines or fires.
bool couldUse(const Catalog& catalog, const rules::CompiledAction& action, const Item& missing)
{
    const auto fills = [&](const rules::Option& option) {
        return !option.written->tags.empty() && hasAllTags(missing.tags, option.written->tags);
    };
    const auto burns = [&](Workplace at) { return missing.fuel && catalog[*at.station].written->burns; };
    return std::ranges::any_of(action.needs.options, fills) || std::ranges::any_of(action.stations, burns);
}

std::set<std::string> skillsTrainedIn(const Project& project)
{
    std::set<std::string> skills;
    for (const RecordKind kind : {RecordKind::Recipe, RecordKind::Source}) {
        for (const RecordPtr& record : project.records(kind)) {
            const Value grants =
                record->draft ? Value() : recordTable(kind).find("grants")->save(*record).value_or(Value());
            for (const Value::Member& grant : grants.map())
                skills.insert(foldCase(grant.key));
        }
    }
    return skills;
}

} // namespace

std::optional<Project> soundPartOf(const Project& project, const std::stop_token& stop)
{
    // Leaving records out can make an error of a what-if, so it may take a second round.
    constexpr int mostRounds = 3;
    Project part = project;
    ProjectHead head = part.head;
    head.settings.fields.clear();
    head.settings.charts.clear();
    head.settings.maps.clear();
    part.setHead(std::move(head));
    part.files.clear();
    for (int round = 0; round < mostRounds && !stop.stop_requested(); ++round) {
        dropLooseEntries(part);
        std::vector<RecordKey> faulty;
        for (const Diagnostic& problem : validation::validate(part, stop)) {
            if (problem.severity == Severity::Error)
                faulty.emplace_back(problem.record.kind, problem.record.id);
        }
        if (faulty.empty() && !stop.stop_requested())
            return part;
        const std::set<RecordKey> leftOut = withDependents(part, std::move(faulty));
        for (const RecordKind kind : listedKinds)
            std::erase_if(part.editRecords(kind),
                          [&](const RecordPtr& record) { return leftOut.contains({kind, record->id}); });
    }
    return std::nullopt;
}

rules::IndexMap<ItemIndex, bool> itemsInDoubt(const Economy& part, const Project& whole)
{
    const Catalog& catalog = part.catalog();
    const RecordIndex kept(catalog.project());
    const RecordIndex all(whole);
    std::vector<Good> open;
    const std::function<void(RecordKind, const Record&)> doubtYields = [&](RecordKind kind, const Record& record) {
        visitNamedRecords(
            recordTable(kind).save(record), recordType(kind), [&](const FieldPath& path, const RecordRef& named) {
                if (path.startsWith("ingredients") || path.startsWith("conditions") || path.startsWith("parents"))
                    return;
                if (const auto item = named.kind == RecordKind::Item ? catalog.find(ItemId(named.id)) : std::nullopt)
                    open.push_back(goodOf(*item));
                if (const Record* table =
                        named.kind == RecordKind::LootTable ? kept.find(named.kind, named.id.text()) : nullptr)
                    doubtYields(named.kind, *table);
            });
    };
    std::vector<Item> missingItems;
    const std::vector<rules::ResolvedItem> resolved = rules::resolveItems(all);
    for (const RecordKind kind :
         {RecordKind::Item, RecordKind::Recipe, RecordKind::LootTable, RecordKind::Source, RecordKind::Vendor}) {
        for (std::size_t position = 0; position < whole.records(kind).size(); ++position) {
            const Record& record = *whole.records(kind)[position];
            if (record.draft || kept.find(kind, record.id.text()))
                continue;
            doubtYields(kind, record);
            if (kind == RecordKind::Item)
                missingItems.push_back(resolved[position]);
        }
    }
    // A skill that nothing trains is taken for granted, so the part could reach more than the whole.
    const bool lacksTrainer = skillsTrainedIn(catalog.project()) != skillsTrainedIn(whole);
    for (const rules::CompiledAction* action : catalog.actions()) {
        if (lacksTrainer || !part.reach().canDo(action->index) ||
            std::ranges::any_of(missingItems, [&](const Item& item) { return couldUse(catalog, *action, item); })) {
            for (const rules::CompiledOutput& output : action->outputs)
                open.push_back(goodOf(output.item));
        }
    }

    rules::IndexMap<Good, bool> isSeen;
    rules::IndexMap<ItemIndex, bool> doubted;
    while (!open.empty()) {
        const Good good = open.back();
        open.pop_back();
        if (std::exchange(isSeen[good], true))
            continue;
        if (const std::optional<ItemIndex> item = part.itemOf(good))
            doubted[*item] = true;
        for (const ProcessIndex taker : part.takersOf(good)) {
            for (const Process::Change& change : part[taker].changes) {
                if (change.amount > 0)
                    open.push_back(change.good);
            }
        }
    }
    return doubted;
}

} // namespace craftwright::balance
