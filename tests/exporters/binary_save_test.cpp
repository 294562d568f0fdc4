#include "engine/rules/saves/save.h"
#include "engine/unreal/binary_save.h"
#include "engine/unreal/gvas.h"
#include "tests/support/contains.h"
#include "tests/support/game.h"
#include "tests/support/random_world.h"

#include <rapidcheck.h>

using namespace craftwright;
using namespace craftwright::testing;

class BinarySaveTest : public Suite {
    Q_OBJECT

    static rules::SaveData nestedSave()
    {
        const rules::SavedStack rune{.item = {"PulseItem:Rune"}, .socket = SocketName("Groove")};
        const rules::SavedStack gem{.item = {"PulseItem:Gem"}, .attachments = {rune}, .socket = SocketName("Pommel")};
        return {.inventory = {{.item = {"PulseItem:斧😀"},
                               .stats = {{StatName("Härte"), 0.1}},
                               .attachments = {gem, rune},
                               .cell = rules::Cell{0, 2}}}};
    }

private Q_SLOTS:
    void aTagIsLaidOutAsUnrealDoes()
    {
        unreal::GvasWriter out;
        out.property({"N", "IntProperty", "", false, std::string_view("\7\0\0\0", 4)});
        QCOMPARE(QByteArray::fromStdString(out.bytes).toHex(),
                 "020000004e000c000000" + QByteArray("IntProperty").toHex() + "0004000000000000000007000000");
    }

    void savesComeBackExactly()
    {
        QVERIFY(*unreal::readBinarySave(unreal::binarySave(nestedSave())) == nestedSave());
        QVERIFY(rc::check([] {
            const bool isSurvival = *rc::gen::arbitrary<bool>();
            Game game(isSurvival ? randomSurvivalSituation() : randomSituation());
            for (int turn = 0; turn < 12; ++turn)
                game.at(turn * 0.7).perform(isSurvival ? randomSurvivalAction() : randomAction());
            const rules::SaveData save = rules::save(game.world(), game.owner());
            RC_ASSERT(isSurvival || save.version == 3);
            const Result<rules::SaveData> back = unreal::readBinarySave(unreal::binarySave(save));
            RC_ASSERT((back ? "" : back.error().message) == "");
            RC_ASSERT(*back == save);
        }));
    }

    void aSaveThatIsCutShortIsRefused()
    {
        const std::string bytes = unreal::binarySave(nestedSave());
        for (std::size_t size = 4; size < bytes.size(); ++size)
            QVERIFY(!unreal::readBinarySave(bytes.substr(0, size)));
        CW_VERIFY_CONTAINS(unreal::readBinarySave(bytes.substr(0, 300)).error().message,
                           "cut short, or a size is wrong, at byte");
    }

    void newerTagsAreReadAndWhatIsLeftOutIsZero()
    {
        unreal::GvasWriter out;
        out.header("/Game/BP_Save.BP_Save_C");
        out.bytes.replace(12, 2, "\xF4\x03");
        out.number<std::uint8_t>(0);
        const auto tag = [](unreal::GvasWriter& to, const char* name, const std::vector<const char*>& types,
                            const std::string& value) {
            to.string(name);
            for (const char* const& type : types) {
                to.string(type);
                to.number<std::int32_t>(&type == &types.back() ? 0 : 1);
            }
            to.number(static_cast<std::int32_t>(value.size()));
            to.bytes += '\0' + value;
        };
        unreal::GvasWriter id;
        id.string("PulseRecipe:Axe");
        unreal::GvasWriter recipes;
        recipes.number<std::int32_t>(1);
        tag(recipes, "Id", {"StrProperty"}, id.bytes);
        recipes.endProperties();
        tag(out, "When", {"StructProperty", "DateTime", "/Script/CoreUObject"}, "12345678");
        tag(out, "Recipes", {"ArrayProperty", "StructProperty", "CraftwrightSavedAsset", "/Script/CraftwrightData"},
            recipes.bytes);
        tag(out, "NextJobId", {"Int64Property"}, std::string("\1\0\0\0\0\0\0\0", 8));
        const auto finished = [](unreal::GvasWriter file) {
            file.endProperties();
            return file.bytes + std::string(4, '\0');
        };
        CW_VERIFY_CONTAINS(unreal::readBinarySave(finished(out)).error().message,
                           "of the class /Game/BP_Save.BP_Save_C (When, Recipes, NextJobId)");
        tag(out, "CraftingSaveVersion", {"IntProperty"}, std::string("\3\0\0\0", 4));
        QVERIFY(*unreal::readBinarySave(finished(out)) == rules::SaveData{.recipes = {{"PulseRecipe:Axe"}}});
    }
};

CW_TEST_SUITE(BinarySaveTest)
#include "binary_save_test.moc"
