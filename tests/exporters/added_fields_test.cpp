// Fields that a project adds to its schema, through the layers that walk records.
#include "engine/model/editing/diff.h"
#include "engine/model/fields/value_path.h"
#include "engine/rules/catalog/inheritance.h"
#include "engine/storage/project_text.h"
#include "engine/unreal/tag_file.h"
#include "engine/validation/validate.h"
#include "exporters/resolved.h"
#include "tests/support/contains.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"

namespace craftwright::testing {

class AddedFieldsTest : public Suite {
    Q_OBJECT

    static Project withFields(const std::string& moreItems = {})
    {
        Project project = projectOf(R"({'items': [{'id': 'Scrap', 'extra': {'Rarity': 'Common', 'undeclared': [1]}},
            {'id': 'Blade', 'abstract': true, 'extra': {'Rarity': 'Rare', 'damage': 9}},
            {'id': 'Sword', 'parents': ['Blade'], 'extra': {'salvage': 'Scrap', 'slot': 'Slot.Hand'}})" +
                                    moreItems + "]}");
        for (const FieldDeclaration& field :
             {FieldDeclaration{.key = "damage", .shape = Shape::Whole, .defaultValue = 1, .bounds = {.min = 0}},
              {.key = "Rarity",
               .shape = Shape::Choice,
               .choices = {"Common", "Rare"},
               .isRequired = true,
               .isInherited = true},
              {.key = "salvage", .shape = Shape::Text, .role = TextRole::Item},
              {.key = "slot", .shape = Shape::Text, .role = TextRole::Tag}})
            CW_ASSERT(static_cast<bool>(project.schema.add(RecordKind::Item, field)));
        return project;
    }

    static Value extraOf(const Project& project, const char* item, const char* key)
    {
        return savedValue(project, {RecordKind::Item, RecordId(item)}, FieldPath("extra") / key);
    }

private Q_SLOTS:
    void theyAreValidated()
    {
        QVERIFY(validation::validate(withFields()).empty());
        QStringList found;
        for (const Diagnostic& each : validation::validate(withFields(R"(, {'id': 'Axe', 'extra': {'damage': -1}},
                 {'id': 'Bow', 'extra': {'Rarity': 'Rarr', 'salvage': 'Scarp'}})")))
            found << QString::fromStdString(std::string(each.code) + ' ' + each.field.toString() + ' ' +
                                            each.suggestion)
                         .trimmed();
        QCOMPARE(found, (QStringList{"out-of-range extra.damage", "missing-field extra.Rarity",
                                     "out-of-range extra.Rarity Rare", "unknown-reference extra.salvage Scrap"}));
    }

    void pathsEditsRenamesAndDiffsKnowThem()
    {
        Project project = withFields();
        CW_VERIFY_CONTAINS(parseAssignment(project, "item(Sword).extra.rarity=Epic").error().message,
                           "one of Common, Rare");
        QVERIFY(applyEdits(project, std::vector<Edit>{*parseAssignment(project, "item(Sword).extra.damage=4")}));
        QCOMPARE(differences(withFields(), project).at(0).before, Value(1));
        QVERIFY(
            applyEdits(project, std::vector<Edit>{RenameRecord{{RecordKind::Item, RecordId("Scrap")}, RecordId("Junk")},
                                                  SetField{{RecordKind::Item, RecordId("Sword")},
                                                           FieldPath("formulas") / "extra.damage",
                                                           Value("10 / 3")}}));
        QCOMPARE(extraOf(project, "Sword", "salvage"), Value("Junk"));
        QCOMPARE(extraOf(project, "Sword", "damage"), Value(3));
    }

    void aGameGetsThemWithDefaultsAndInheritedValues()
    {
        const Project project = withFields();
        Value sword = exporters::resolvedContent(project)["items"].list().back();
        QCOMPARE(withSortedKeys(sword["extra"]),
                 json("{'damage': 1, 'Rarity': 'Rare', 'salvage': 'Scrap', 'slot': 'Slot.Hand'}"));
        QVERIFY(unreal::tagsInUse(project) == std::vector{Tag("Slot.Hand")});
    }

    void aSchemaBelongsToOneProjectAndChangesNoFile()
    {
        Project project = withFields();
        const Project snapshot = project;
        QVERIFY(project.schema.add(RecordKind::Item, {.key = "bulk"}));
        QCOMPARE(project.schema.addedFields(RecordKind::Item).size(), 5);
        QCOMPARE(snapshot.schema.addedFields(RecordKind::Item).size(), 4);
        project.schema = {};
        QVERIFY(storage::canonicalTexts(project) == storage::canonicalTexts(snapshot));
        QVERIFY(!rules::resolveItems(RecordIndex(project)).back().extra.find("Rarity"));
    }

    void aFaultyDeclarationIsRefused()
    {
        Schema schema = withFields().schema;
        for (const auto& [field, cause] : {std::pair(FieldDeclaration{.key = "Stack"}, "already"),
                                           {{.key = "DAMAGE"}, "already"},
                                           {{.key = "a.b"}, "cannot be a key"},
                                           {{.key = "mood", .shape = Shape::Choice}, "must have choices"},
                                           {{.key = "parts", .shape = Shape::List}, "single value"},
                                           {{.key = "mass", .defaultValue = "heavy"}, "must be a number"},
                                           {{.key = "mass", .defaultValue = -1, .bounds = {.min = 0}}, "at least 0"}})
            CW_VERIFY_CONTAINS(std::string(schema.add(RecordKind::Item, field).error().message), cause);
        QCOMPARE(schema.addedFields(RecordKind::Item).size(), 4);
    }
};

CW_TEST_SUITE(AddedFieldsTest)

} // namespace craftwright::testing

#include "added_fields_test.moc"
