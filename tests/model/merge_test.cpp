#include "engine/model/editing/merge.h"
#include "engine/model/fields/formulas.h"
#include "engine/storage/project_text.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace craftwright::testing {

class MergeTest : public Suite {
    Q_OBJECT

    static Project pantry()
    {
        return projectOf("{'items': [{'id': 'A'}, {'id': 'B', 'value': 1}, {'id': 'C'}, {'id': 'D'}]}");
    }

    static Project randomlyEdited(Project project)
    {
        for (int count = *rc::gen::inRange(0, 8); count > 0; --count) {
            const RecordRef item{RecordKind::Item, RecordId(*rc::gen::element("A", "B", "C", "D", "E"))};
            const std::vector<Edit> edits{RemoveRecord{item}, MoveRecord{item, "more.json"},
                                          InsertRecord{RecordKind::Item, Value::Map{{"id", item.id.text()}}},
                                          SetField{item, *rc::gen::element("value", "stack"), *rc::gen::inRange(1, 4)},
                                          SetField{{}, "name", item.id.text()}};
            [[maybe_unused]] const auto made =
                applyEdits(project, std::span(edits).subspan(*rc::gen::inRange(0U, 5U), 1));
        }
        return project;
    }

private Q_SLOTS:
    void differentFieldsJoinAndTheSameCollide()
    {
        const Project mine =
            projectOf("{'items': [{'id': 'A', 'value': 2}, {'id': 'B', 'value': 2}, {'id': 'C', 'raw': true}]}");
        const Project theirs =
            projectOf("{'items': [{'id': 'A', 'stack': 5}, {'id': 'B', 'value': 3}, {'id': 'D'}, {'id': 'E'}]}");
        const Merged merged = merge(pantry(), mine, theirs, MergeSide::Theirs);
        QCOMPARE(storage::canonicalTexts(merged.project),
                 storage::canonicalTexts(projectOf(
                     "{'items': [{'id': 'A', 'stack': 5, 'value': 2}, {'id': 'B', 'value': 3}, {'id': 'E'}]}")));
        QCOMPARE(merged.collisions.size(), 2U);
        QVERIFY(merged.collisions[0].field == "value" && merged.collisions[1].record.id == RecordId("C"));
    }

    void resultsOfFormulasDoNotCollide()
    {
        const auto with = [](const std::string& parameters) {
            Project project = projectOf("{'settings': {'parameters': " + parameters +
                                        "}, 'items': [{'id': 'A', 'formulas': {'value': 'a * b'}}]}");
            recomputeFormulas(project);
            return project;
        };
        const Merged merged =
            merge(with("{'a': 1, 'b': 1}"), with("{'a': 2, 'b': 1}"), with("{'a': 1, 'b': 3}"), MergeSide::Mine);
        QVERIFY(merged.collisions.empty());
        QCOMPARE(merged.project.find<Item>("A")->value, 6.0);
    }

    void theDifferingPartsMergeLikeTheWhole()
    {
        QVERIFY(rc::check([] {
            const Project base = pantry();
            const Project mine = randomlyEdited(base);
            const Project theirs = randomlyEdited(base);
            const Project merged = merge(base, mine, theirs, MergeSide::Mine).project;
            const auto [before, after] = differingParts(base, mine);
            RC_ASSERT(storage::canonicalTexts(merge(before, after, theirs, MergeSide::Mine).project) ==
                      storage::canonicalTexts(merged));
            RC_ASSERT(storage::canonicalTexts(merge(base, mine, base, MergeSide::Theirs).project) ==
                      storage::canonicalTexts(mine));

            Project replayed = mine;
            const Change change = changeBetween(mine, merged);
            applyChange(replayed, change);
            RC_ASSERT(storage::canonicalTexts(replayed) == storage::canonicalTexts(merged));
            applyChange(replayed, change.inverted());
            RC_ASSERT(storage::canonicalTexts(replayed) == storage::canonicalTexts(mine));
        }));
    }
};

CW_TEST_SUITE(MergeTest)

} // namespace craftwright::testing

#include "merge_test.moc"
