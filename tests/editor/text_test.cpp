#include "app/editor/text/value_text.h"
#include "app/editor/text/vocabulary.h"
#include "engine/storage/example.h"
#include "tests/editor/smithy.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace craftwright;
using namespace craftwright::editor;
using namespace craftwright::testing;

class TextTest : public Suite {
    Q_OBJECT

    static Result<Value> typed(const QString& key, const QString& text, const Vocabulary& vocabulary)
    {
        return parseText(*Recipe::table().find(key.toStdString())->type, text.toStdString(), {}, vocabulary);
    }

private Q_SLOTS:
    void readsWhatPeopleType_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* key, const char* text, const char* expected) {
            QTest::newRow(text) << key << text << expected;
        };
        row("duration", " 45 ", "45");
        row("duration", "1 h 30 min", "5400");
        row("duration", "2.5MIN", "150");
        row("duration", "250ms", "0.25");
        row("ingredients", "2x IRON BAR,, oak", "[{'item': 'IronBar', 'count': 2}, {'item': 'Oak'}]");
        row("ingredients", "2 × Oak", "[{'item': 'Oak', 'count': 2}]");
        row("ingredients", "any wood (Tool)", "[{'tags': ['Item.Wood'], 'tool': true}]");
        row("ingredients", "1 Oak or 4 Plank", "[{'any_of': [{'item': 'Oak'}, {'item': 'Plank', 'count': 4}]}]");
        row("outputs", "1-3 Plank (7%)", "[{'item': 'Plank', 'max_count': 3, 'chance': 0.07}]");
        row("grants", "Smithing: 5, Lore: 2 XP", "{'Smithing': 5, 'Lore': 2}");
    }
    void readsWhatPeopleType()
    {
        QFETCH(QString, key);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const auto value = typed(key, text, Vocabulary(smithy()));
        QVERIFY2(value, value ? "" : value.error().message.c_str());
        QCOMPARE(*value, json(expected.toStdString()));
    }

    void refusesWhatCouldBeMisread_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("text");
        for (const auto& [key, text] : {std::pair("duration", "1,500"),
                                        {"duration", "1:30"},
                                        {"duration", "1 h 30"},
                                        {"duration", "nan"},
                                        {"sort_order", "1.5"},
                                        {"ingredients", "1,5 Oak"},
                                        {"outputs", "1- Plank"},
                                        {"grants", "Lore: 1, Lore: 2"},
                                        {"category", "a..b"}})
            QTest::newRow(text) << key << text;
    }
    void refusesWhatCouldBeMisread()
    {
        QFETCH(QString, key);
        QFETCH(QString, text);
        QVERIFY(!typed(key, text, Vocabulary(smithy())));
    }

    void aSharedNameIsNeverGuessed()
    {
        const Vocabulary vocabulary(projectOf("{'items': [{'id': 'a', 'name': 'Ore'}, {'id': 'b', 'name': 'Ore'}]}"));
        QVERIFY(!vocabulary.idOf(RecordKind::Item, "Ore"));
        QCOMPARE(vocabulary.label(RecordKind::Item, "b"), "Ore (b)");
        QCOMPARE(*vocabulary.idOf(RecordKind::Item, "Ore (b)"), "b");
    }

    void everyLineOfTheExampleGameReadsBackUnchanged()
    {
        const Vocabulary vocabulary(storage::exampleProject());
        for (const RecordKind kind : listedKinds) {
            for (const RecordPtr& record : vocabulary.index().project().records(kind)) {
                for (const Field& field : recordTable(kind).fields) {
                    const auto value = field.save(*record);
                    if (value && fitsOneLine(*field.type, &*value, vocabulary))
                        QCOMPARE(withSortedKeys(*parseText(*field.type, editText(*field.type, *value, vocabulary),
                                                           *value, vocabulary)),
                                 withSortedKeys(*value));
                }
            }
        }
    }

    void anyTimeReadsBackExactly()
    {
        const Vocabulary vocabulary{Project()};
        const Type& type = *Recipe::table().find("duration")->type;
        QVERIFY(rc::check([&](std::uint32_t ticks) {
            const Value time(ticks / *rc::gen::element(1.0, 7.0, 1000.0));
            RC_ASSERT(*parseText(type, editText(type, time, vocabulary), {}, vocabulary) == time);
        }));
    }
};

CW_TEST_SUITE(TextTest)
#include "text_test.moc"
