#include "engine/storage/json.h"
#include "engine/unreal/row_reader.h"
#include "engine/unreal/text_reader.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"

namespace craftwright::testing {

class RowReaderTest : public Suite {
    Q_OBJECT

    /// The stats of an item whose row has this member, or why it is refused.
    static Value statsFrom(const Value& member)
    {
        const auto fields =
            unreal::readRow(unreal::Layouts(), RecordKind::Item, Value::Map{{"Stats", member}},
                            [](RecordKind, std::string_view asset) { return std::string(asset); },
                            {storage::toCompactJson, [](std::string_view text) { return storage::parseJson(text); }});
        return fields ? fields->front().value : fields.error().message;
    }

private Q_SLOTS:
    void aMapIsAnObjectOrPairs()
    {
        QCOMPARE(statsFrom(json("{'Edge': 2}")), json("{'Edge': 2}"));
        QCOMPARE(statsFrom("((Edge, 2))"), json("{'Edge': 2}"));
        QCOMPARE(statsFrom("()"), Value());
        QCOMPARE(statsFrom(2), Value("Stats must be a map, not the number 2"));
    }

    void nothingIsGivenTwice()
    {
        QCOMPARE(statsFrom("((Edge, 2),(Edge, 3))"), Value(R"(Stats has "Edge" twice)"));
        QVERIFY(unreal::parseBracketed("((Count=1),(Count=2))"));
        QVERIFY(!unreal::parseBracketed("((Count=1,Count=2))"));
    }
};

CW_TEST_SUITE(RowReaderTest)

} // namespace craftwright::testing

#include "row_reader_test.moc"
