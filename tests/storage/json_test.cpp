#include "engine/storage/json.h"
#include "tests/support/contains.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace craftwright;
using namespace craftwright::storage;
using namespace craftwright::testing;

namespace {

Value randomValue(int depth)
{
    const auto text = [] {
        const auto piece = rc::gen::element<std::string>("a", "\"", "\\", "\n", "\x01", "é", "斧", "😀", " ");
        return join(*rc::gen::container<std::vector<std::string>>(piece), "");
    };
    Value value;
    switch (*rc::gen::resize(100, rc::gen::inRange(0, depth > 0 ? 7 : 5))) {
    case 0:
        return value;
    case 1:
        return *rc::gen::arbitrary<bool>();
    case 2:
        return *rc::gen::arbitrary<std::int64_t>();
    case 3:
        return *rc::gen::arbitrary<int>() * std::pow(10, *rc::gen::inRange(-30, 30));
    case 4:
        return text();
    case 5:
        for (int count = *rc::gen::inRange(0, 6); count > 0; --count)
            value.editList().push_back(randomValue(depth - 1));
        return value;
    default:
        for (int count = *rc::gen::inRange(0, 6); count > 0; --count)
            value[text()] = randomValue(depth - 1);
        return value;
    }
}

} // namespace

class JsonTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void whatIsWrittenReadsBack()
    {
        QVERIFY(rc::check([] {
            const Value value = randomValue(3);
            RC_ASSERT(*parseJson(toJson(value)) == value);
            RC_ASSERT(*parseJson(toCompactJson(value)) == value);
        }));
    }

    void faultsHaveTheirPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* name, const QByteArray& text, const QByteArray& message) {
            QTest::newRow(name) << text << message;
        };
        row("missing comma", "[\n1\n2]", ":3:");
        row("trailing comma", "{\"a\": 1,\n}", ":2:1: this is not JSON: remove the comma");
        row("columns count characters", "[\"ééé\" x]", ":1:8:");
        row("comment", "// note\n{}", "there are no comments");
        row("key twice", "{\"a\": 1,\n\"a\": 2}", ":2: the key \"a\" is given twice, first on line 1");
        row("Latin-1", "\n[\"K\xE4se\"]", "not UTF-8");
        row("too long a number", "[123456789012345678901234567890]", "cannot be held exactly");
        row("too large a number", "[1e999]", "too large");
        row("too small a number", "[1e-999]", "cannot be held exactly");
        row("empty", " \n", "the file is empty");
        row("zero byte", QByteArray("{}\0{}", 5), "zero byte");
        row("too deep", QByteArray(1'000'000, '['), "nest more than 100 deep");
    }

    void faultsHaveTheirPlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, message);
        const auto value = parseJson(text.toStdString());
        QVERIFY(!value);
        CW_VERIFY_CONTAINS(value.error().toString(), message.constData());
    }

    void byteOrderMarksAreRead()
    {
        QCOMPARE(*parseJson("\xEF\xBB\xBF[\"é\"]\r\n"), json("['é']"));
        QCOMPARE(*parseJson(std::string_view("\xFF\xFE[\0\"\0\xE9\0\"\0]\0", 12)), json("['é']"));
    }
};

CW_TEST_SUITE(JsonTest)
#include "json_test.moc"
