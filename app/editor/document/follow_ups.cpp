#include "app/editor/document/follow_ups.h"

#include "app/editor/document/ids.h"
#include "app/editor/text/vocabulary.h"
#include "engine/model/fields/references.h"

namespace craftwright::editor {
namespace {

/// A record that is new, or whose name or first output changed.
struct NamedRecord {
    RecordKind kind;
    /// Null for a new one.
    RecordPtr before;
    RecordPtr after;
};

ItemId firstOutputOf(RecordKind kind, const Record& record)
{
    const auto* recipe = kind == RecordKind::Recipe ? static_cast<const Recipe*>(&record) : nullptr;
    return recipe && !recipe->outputs.empty() ? recipe->outputs.front().item : ItemId();
}

std::vector<NamedRecord> namedIn(const Change& change)
{
    std::vector<NamedRecord> all;
    std::unordered_map<const Record*, std::size_t> latest;
    for (const RecordChange& step : change.records) {
        const auto earlier = latest.find(step.before.get());
        const std::size_t position = step.before && earlier != latest.end() ? earlier->second : all.size();
        if (position == all.size())
            all.push_back({step.kind, step.before, {}});
        all[position].after = step.after;
        latest[step.after.get()] = position;
    }
    std::erase_if(all, [](const NamedRecord& each) {
        return !each.after ||
               (each.before && each.before->name == each.after->name && each.before->id == each.after->id &&
                (!each.after->name.empty() ||
                 firstOutputOf(each.kind, *each.before) == firstOutputOf(each.kind, *each.after)));
    });
    return all;
}

class FollowUps {
public:
    FollowUps(EarlierStates earlier, Project& project, Change& change, std::vector<NamedRecord> named)
        : m_before(earlier.before),
          m_settled(earlier.settled),
          m_project(project),
          m_change(change),
          m_named(std::move(named))
    {
    }

    void apply()
    {
        make(defaultOutputs());
        make(followingIds());
        make(adoptions());
        const auto books = m_project.all<Book>();
        if (m_before.project().all<Book>().empty() && !books.empty() && m_project.head.settings.defaultBooks.empty())
            make({SetField{{}, FieldPath("settings") / "default_books", Value::List{books[0].id.text()}}});
    }

private:
    /// One that fails is left undone: the edit itself stands.
    void make(const std::vector<Edit>& edits)
    {
        if (const Result<Change> made = applyEdits(m_project, edits))
            m_change.append(*made);
    }

    bool isSettled(const NamedRecord& record) const
    {
        return m_settled.find(record.kind, record.after->id.text()) != nullptr;
    }

    std::vector<Edit> defaultOutputs() const
    {
        const Vocabulary names(m_project);
        std::vector<Edit> edits;
        for (const NamedRecord& each : m_named) {
            const auto* recipe =
                each.kind == RecordKind::Recipe ? static_cast<const Recipe*>(each.after.get()) : nullptr;
            if (!recipe || recipe->name.empty() || recipe->disposes || !recipe->teaches.empty() ||
                (each.before && each.before->name == recipe->name))
                continue;
            const ItemId product = firstOutputOf(each.kind, *recipe);
            const bool makesItsOldName = each.before && recipe->outputs.size() == 1 &&
                                         product == ItemId(each.before->name) &&
                                         !names.index().find<Item>(product.text());
            const FieldPath first = FieldPath("outputs") / std::size_t{0} / "item";
            if (const auto item = names.idOf(RecordKind::Item, recipe->name);
                item && (recipe->outputs.empty() || makesItsOldName))
                edits.emplace_back(SetField{{each.kind, recipe->id}, first, *item});
        }
        return edits;
    }

    /// Empty if it has none but its id.
    static std::string nameOf(const RecordIndex& index, RecordKind kind, const Record& record)
    {
        const ItemId product = firstOutputOf(kind, record);
        return record.name.empty() && !product.empty() ? index.displayName(RecordKind::Item, product.text())
                                                       : record.name;
    }

    bool hasUnchosenId(const NamedRecord& each) const
    {
        const Record& record = *each.after;
        if ((each.before && each.before->id != record.id) || !record.formerIds.empty() || !record.assetName.empty() ||
            !record.assetPath.empty())
            return false;
        const std::string oldName = each.before ? nameOf(m_before, each.kind, *each.before) : "";
        const std::string stem = record.id.text().substr(0, record.id.text().find_last_not_of("0123456789") + 1);
        return isMadeFrom(record.id, each.kind, "") || (oldName.ends_with(copyEnding) && stem.ends_with("Copy")) ||
               (!isSettled(each) && !oldName.empty() && isMadeFrom(record.id, each.kind, oldName));
    }

    /// Only the ids: `adoptions` mends the references to all of them in one pass.
    std::vector<Edit> followingIds()
    {
        const RecordIndex index(m_project);
        std::vector<Edit> edits;
        std::map<RecordKind, NameMap<bool>> given;
        for (const NamedRecord& each : m_named) {
            const RecordRef ref{each.kind, each.after->id};
            const std::string name = nameOf(index, each.kind, *each.after);
            RecordId id = ref.id;
            if (!name.empty() && hasUnchosenId(each) && !isMadeFrom(id, each.kind, name)) {
                id = freeId(index, each.kind, name, given[each.kind]);
                given[each.kind].insert(id.text(), true);
                if (isSettled(each))
                    edits.emplace_back(SetField{ref, "former_ids", Value::List{ref.id.text()}});
                edits.emplace_back(SetField{ref, "id", id.text()});
                m_newIds[each.kind][ref.id.text()] = id.text();
                m_renamed.push_back(ref);
            }
            if (!each.after->name.empty())
                m_newIds[each.kind].insert(trimmed(each.after->name), id.text());
        }
        return edits;
    }

    std::vector<Edit> adoptions() const
    {
        const RecordIndex index(m_project);
        std::vector<Edit> edits;
        const auto adoptIn = [&](RecordKind kind, std::size_t position, Value content) {
            // These may also name a record within a metric, a path or a default.
            const bool mayHideNames = kind == RecordKind::Project || kind == RecordKind::Scenario;
            std::vector<RecordRef> loose = mayHideNames ? m_renamed : std::vector<RecordRef>();
            visitNamedRecords(content, m_project.schema.type(kind), [&](const FieldPath&, const RecordRef& named) {
                if (!index.find(named.kind, named.id.text()))
                    loose.push_back(named);
            });
            bool isChanged = false;
            for (const RecordRef& named : loose) {
                const auto ids = m_newIds.find(named.kind);
                if (const std::string* id = ids == m_newIds.end() ? nullptr : ids->second.find(named.id.text()))
                    isChanged |= rewriteReferences(content, kind, referentOf(named), *id, m_project.schema);
            }
            if (isChanged)
                edits.emplace_back(SetField{
                    kind == RecordKind::Project ? RecordRef() : index.refAt(kind, position), {}, std::move(content)});
        };
        if (m_newIds.empty())
            return edits;
        adoptIn(RecordKind::Project, 0, toValue(m_project.head));
        for (const RecordKind kind : listedKinds) {
            for (std::size_t position = 0; position < m_project.records(kind).size(); ++position)
                adoptIn(kind, position, recordTable(kind).save(*m_project.records(kind)[position]));
        }
        return edits;
    }

    RecordIndex m_before;
    RecordIndex m_settled;
    Project& m_project;
    Change& m_change;
    std::vector<NamedRecord> m_named;
    /// By the names, and by the ids that were given up.
    std::map<RecordKind, NameMap<std::string>> m_newIds;
    std::vector<RecordRef> m_renamed;
};

} // namespace

void applyFollowUps(EarlierStates earlier, Project& project, Change& change)
{
    if (std::vector<NamedRecord> named = namedIn(change); !named.empty())
        FollowUps(earlier, project, change, std::move(named)).apply();
}

} // namespace craftwright::editor
