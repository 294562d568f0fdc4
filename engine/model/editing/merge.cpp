#include "engine/model/editing/merge.h"

#include "engine/model/fields/formulas.h"

#include <unordered_set>

namespace craftwright {
namespace {

using MaybeValue = std::optional<Value>;

MaybeValue memberOf(const MaybeValue& map, std::string_view key)
{
    const Value* member = map ? map->find(key) : nullptr;
    return member ? std::optional(*member) : std::nullopt;
}

RecordPtr recordOf(const RecordIndex& index, const RecordRef& ref)
{
    const auto position = ref.occurrence == 0 ? index.indexOf(ref.kind, ref.id.text()) : index.project().indexOf(ref);
    return position ? index.project().records(ref.kind)[*position] : nullptr;
}

class Merger {
public:
    Merger(const Project& base, const Project& mine, const Project& theirs, MergeSide winner)
        : m_base(base), m_mine(mine), m_theirs(theirs), m_winner(winner)
    {
    }

    Merged run()
    {
        Project& project = m_merged.project;
        project.files = m_theirs.project().files;
        project.setHead(fromValue<ProjectHead>(*joined(
            {}, {}, toValue(m_base.project().head), toValue(m_mine.project().head), toValue(m_theirs.project().head))));
        for (const RecordKind kind : listedKinds) {
            for (std::size_t index = 0; index < m_mine.project().records(kind).size(); ++index)
                add(m_mine.refAt(kind, index));
            for (std::size_t index = 0; index < m_theirs.project().records(kind).size(); ++index) {
                if (const RecordRef ref = m_theirs.refAt(kind, index); !recordOf(m_mine, ref))
                    add(ref);
            }
        }
        recomputeFormulas(project);
        return std::move(m_merged);
    }

private:
    void add(const RecordRef& ref)
    {
        const RecordPtr base = recordOf(m_base, ref);
        const RecordPtr mine = recordOf(m_mine, ref);
        const RecordPtr theirs = recordOf(m_theirs, ref);
        const auto saved = [&](const RecordPtr& record) {
            return record ? std::optional(recordTable(ref.kind).save(*record)) : std::nullopt;
        };
        const MaybeValue myContent = saved(mine);
        const MaybeValue content = joined(ref, {}, base == mine ? myContent : saved(base), myContent, saved(theirs));
        if (!content)
            return;
        const bool isMovedByMe = mine && base && mine->origin.file != base->origin.file;
        const Origin& origin = (theirs && !isMovedByMe ? theirs : mine)->origin;
        const bool stays = content == myContent && origin.file == mine->origin.file;
        m_merged.project.editRecords(ref.kind).push_back(stays ? mine : makeRecord(ref.kind, *content, origin));
    }

    MaybeValue joined(const RecordRef& ref, const FieldPath& field, const MaybeValue& base, const MaybeValue& mine,
                      const MaybeValue& theirs)
    {
        if (theirs == base || theirs == mine)
            return mine;
        if (mine == base)
            return theirs;
        if (!mine || !theirs || !mine->isMap() || !theirs->isMap()) {
            m_merged.collisions.push_back({ref, field, mine, theirs});
            return m_winner == MergeSide::Mine ? mine : theirs;
        }
        Value map = Value::Map();
        for (const MaybeValue* side : {&mine, &theirs}) {
            for (const auto& [key, value] : (*side)->map()) {
                if (side == &theirs && mine->find(key))
                    continue;
                // Each side's result follows from its parameters, and is worked out again afterwards.
                const bool isResult = field.empty() && holdsOnlyResults(ref.kind, *mine, *theirs, key);
                const MaybeValue member = isResult ? value
                                                   : joined(ref, field / key, memberOf(base, key), memberOf(mine, key),
                                                            memberOf(theirs, key));
                if (member)
                    map[key] = *member;
            }
        }
        return map;
    }

    /// Whether the two sides' values of a field differ only in numbers that have the same formula on both.
    bool holdsOnlyResults(RecordKind kind, Value mine, Value theirs, std::string_view key) const
    {
        const Schema& schema = m_merged.project.schema;
        bool hasFormula = false;
        for (const Formula& formula : formulasIn(kind, mine, schema)) {
            const auto other =
                formula.field.startsWith(key) ? formulaAt(kind, theirs, formula.field, schema) : std::nullopt;
            if (!other || other->expression != formula.expression)
                continue;
            hasFormula = true;
            for (Value* side : {&mine, &theirs})
                assignAt(*side, schema.type(kind), formula.field, std::nullopt);
        }
        return hasFormula && memberOf(mine, key) == memberOf(theirs, key);
    }

    RecordIndex m_base;
    RecordIndex m_mine;
    RecordIndex m_theirs;
    MergeSide m_winner;
    Merged m_merged;
};

std::vector<RecordPtr> recordsNotIn(const std::vector<RecordPtr>& records, const std::vector<RecordPtr>& others)
{
    // Most edits leave both ends of a list alone.
    const auto [first, otherFirst] = std::ranges::mismatch(records, others);
    const auto [last, otherLast] = std::mismatch(records.rbegin(), std::reverse_iterator(first), others.rbegin(),
                                                 std::reverse_iterator(otherFirst));
    const std::unordered_set<RecordPtr> shared(otherFirst, otherLast.base());
    std::vector<RecordPtr> rest;
    std::copy_if(first, last.base(), std::back_inserter(rest), [&](const RecordPtr& r) { return !shared.contains(r); });
    return rest;
}

} // namespace

Merged merge(const Project& base, const Project& mine, const Project& theirs, MergeSide winner)
{
    return Merger(base, mine, theirs, winner).run();
}

Change changeBetween(const Project& from, const Project& to)
{
    Change change;
    if (toValue(from.head) != toValue(to.head))
        change.head = HeadChange{from.head, to.head};
    for (const RecordKind kind : listedKinds) {
        const std::vector<RecordPtr>& wanted = to.records(kind);
        std::size_t index = 0;
        for (const RecordPtr& record : from.records(kind)) {
            const bool stays = index < wanted.size() && wanted[index]->id == record->id;
            if (!stays || wanted[index] != record)
                change.records.push_back({kind, index, record, stays ? wanted[index] : nullptr});
            index += stays ? 1 : 0;
        }
        for (; index < wanted.size(); ++index)
            change.records.push_back({kind, index, nullptr, wanted[index]});
    }
    return change;
}

std::pair<Project, Project> differingParts(const Project& base, const Project& edited)
{
    std::pair<Project, Project> parts;
    parts.first.setHead(base.head);
    parts.second.setHead(edited.head);
    for (const RecordKind kind : listedKinds) {
        NameMap<bool> differing;
        for (const auto& [side, other] : {std::pair(&base, &edited), std::pair(&edited, &base)}) {
            for (const RecordPtr& record : recordsNotIn(side->records(kind), other->records(kind)))
                differing.insert(record->id.text(), true);
        }
        // By id, so that records which wrongly share one stay together.
        const auto differs = [&](const RecordPtr& record) { return differing.find(record->id.text()) != nullptr; };
        if (differing.size() > 0) {
            std::ranges::copy_if(base.records(kind), std::back_inserter(parts.first.editRecords(kind)), differs);
            std::ranges::copy_if(edited.records(kind), std::back_inserter(parts.second.editRecords(kind)), differs);
        }
    }
    return parts;
}

} // namespace craftwright
