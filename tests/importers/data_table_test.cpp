#include "tests/importers/imported.h"
#include "tests/support/contains.h"
#include "tests/support/suite.h"

using namespace craftwright;
using namespace craftwright::testing;

class DataTableTest : public Suite {
    Q_OBJECT

    /// ^ stands for a quote, and ` for the doubled one within a quoted CSV cell.
    static QByteArray withQuotes(QByteArray table) { return table.replace('`', "\"\"").replace('^', '"'); }

private Q_SLOTS:
    void aStudiosStructsImport_data()
    {
        QTest::addColumn<QByteArray>("table");
        const auto add = [](const char* name, const QByteArray& table) { QTest::newRow(name) << withQuotes(table); };
        add("structs.csv", ",Needs,Result,CraftTime\nAxe,^( (ItemID=`Iron`,Quantity=2), (ItemID=`Oak`,Quantity=1) "
                           ")^,^(ItemID=`Axe`,Quantity=3)^,4.500000");
        add("capitals.csv", ",REQUIREDITEMS,OUTPUTITEM,CRAFTTIME\nAxe,^((ItemID=`Iron`,Quantity=2),(ItemID=`Oak`))^,"
                            "^(ItemID=`Axe`,Quantity=3)^,4.5");
        add("small.csv", "---,cost,outputid,outputqty,crafttime\nAxe,^((`Iron`, 2),(`Oak`, 1))^,Axe,3,4.5");
        add("names-last.csv", "Description,Cost,Yield,Time,\nSharp,^((`Iron`, 2),(`Oak`, 1))^,3,4.5,Axe");
        add("names-second.csv", "Time,---,Cost,Yield\n4.5,Axe,^((`Iron`, 2),(`Oak`, 1))^,3");
        add("map.csv", "---,Cost,OutputId,OutputCount,Duration\nAxe,^((`Iron`, 2),(`Oak`, 1))^,Axe,3,4.5");
        add("numbered.csv",
            "Name,In1Id,In1Qty,In2Id,In2Qty,In3Id,In3Qty,OutputQty,Time\nAxe,Iron,2,Oak,1,None,0,3,4.5");
        add("handles.csv", "---,Ingredients,Yield,Time\nAxe,^((Item_2_0123456789ABCDEF0123456789ABCDEF=(DataTable=`/"
                           "Game/DT.DT`,RowName=`Iron`),Amount=2),(Item=`Item:Oak`))^,3,4.5");
        add("arrays.csv", "---,IngredientIds,IngredientCounts,Yield,Time\nAxe,^(`Iron`,`Oak`)^,^(2,1)^,3,4.5");
        add("nested.json",
            "[{^Name^: ^Axe^, ^Recipe^: {^Inputs^: [{^Item^: ^/Game/Items/Iron.Iron^, ^Count^: 2}, {^Item^: "
            "^/Script/Engine.Blueprint'/Game/Oak.Oak_C'^}], ^Seconds^: 4.5}, ^Outputs^: {^Axe^: 3}}]");
        add("texts.json",
            "[{^Name^: ^Axe^, ^Materials^: ^((Id=Iron,Num=2),(Id=Oak,Num=1))^, ^ResultCount^: 3, ^Duration^: 4.5}]");
    }

    void aStudiosStructsImport()
    {
        QFETCH(QByteArray, table);
        Imported game;
        QVERIFY2(game.add(QTest::currentDataTag(), table, "datatable"), game.said.c_str());
        QCOMPARE(game.recipes(), "Axe: 2 Iron, 1 Oak -> 3 Axe in 4.5");
    }

    void itemsKeepTheirTextsTagsAndOtherMembers()
    {
        Imported game;
        const QByteArray table = "---,Text,MaxStack,ItemTags,Mesh,Weights\n"
                                 "oak,^(DisplayName=NSLOCTEXT(`A`, `B`, `Smith\\'s, "
                                 "\\`oak\\``),Lore=`Old`)^,20,^(GameplayTags=((TagName=`Item.Wood`)))^,None,^(1,2)^";
        QVERIFY2(game.add("DT_Things.csv", withQuotes(table), "datatable"), game.said.c_str());
        QCOMPARE(game.saved(Item::kind, "oak", "name"), Value("Smith's, \"oak\""));
        QCOMPARE(game.saved(Item::kind, "oak", "tags"), json("['Item.Wood']"));
        QCOMPARE(game.saved(Item::kind, "oak", "stack"), Value(20));
        QCOMPARE(game.saved(Item::kind, "oak", "extra"), json("{'Text.Lore': 'Old', 'Weights': ['1', '2']}"));
    }

    void tagFilesBecomeKnownTags()
    {
        Imported game;
        QVERIFY(game.add("Tags.ini",
                         "[/Script/"
                         "GameplayTags.GameplayTagsSettings]\r\n;GameplayTagList=(Tag=\"Gone\")\r\n+GameplayTagList=("
                         "Tag=\"Item.Ore\",DevComment=\"A smith\\'s\")\r\n",
                         "datatable"));
        QCOMPARE(game.project.head.settings.knownTags, (Dictionary<Tag, std::string>{{Tag("Item.Ore"), "A smith's"}}));
        QVERIFY(!game.add("Tags.ini", "[x]\nGameplayTagList=(Tag=\"A", "datatable"));
        CW_VERIFY_CONTAINS(game.said, "Tags.ini:2: this entry cannot be read: a quote is not closed");
    }

    void otherTablesSaySo()
    {
        Imported game;
        QVERIFY(!game.add("DT_Keys.json", R"([{"Name": "Jump", "Binding": {"Button": "Space", "bHold": false}}])",
                          "datatable"));
        CW_VERIFY_CONTAINS(game.said, "holds no recipes or items");
        QVERIFY(!game.add("DT.csv", "---,Ingredients\nAxe,\"((Item=Iron,Count=2)\"", "datatable"));
        CW_VERIFY_CONTAINS(game.said,
                           "Cell B2 (Ingredients): this is in Unreal's brackets, but a bracket is not closed");
    }
};

CW_TEST_SUITE(DataTableTest)
#include "data_table_test.moc"
