#include "app/editor/areas/area_map.h"
#include "engine/rules/areas/area_shape.h"
#include "tests/editor/smithy.h"
#include "tests/editor/user.h"
#include "tests/support/random_choices.h"

using namespace craftwright;
using namespace craftwright::testing;
using editor::AreaMap;

class AreasTest : public Suite {
    Q_OBJECT

    static Project village()
    {
        Project project = smithy();
        project.editRecords(RecordKind::Area) = projectOf(R"({'areas': [
            {'id': 'Village', 'shape': 'box', 'extent': [2000, 1000, 500], 'edge_falloff': 400},
            {'id': 'Well', 'shape': 'sphere', 'position': [-1000, 0, 0], 'radius': 300, 'priority': 2},
            {'id': 'Field', 'shape': 'spline', 'points': [[-2000, 1500], [2000, 1500], [0, 3000]]},
            {'id': 'Mine', 'level': 'Underground', 'shape': 'sphere', 'radius': 900}]})")
                                                    .records(RecordKind::Area);
        return project;
    }

    static AreaMap& openMap(User& user)
    {
        user.click("Areas");
        return user.find<AreaMap>();
    }

    static QPoint at(const AreaMap& map, double x, double y) { return map.camera().toScreen({x, y}).toPoint(); }

    /// As near as a pointer can get.
    static bool isNear(const AreaMap& map, QPointF a, QPointF b)
    {
        return QLineF(a, b).length() <= map.camera().lengthOf(6).value;
    }

    static const Area& areaOf(User& user, std::string_view id) { return *user.project().find<Area>(id); }

private Q_SLOTS:
    void anAreaKeepsItsColourInAnyOrder()
    {
        Project reordered = village();
        std::ranges::reverse(reordered.editRecords(RecordKind::Area));
        std::vector<QColor> colours;
        for (const Project& project : {village(), reordered}) {
            User user(project);
            AreaMap& map = openMap(user);
            user.clickRow("Areas", "Village");
            colours.push_back(map.grab().toImage().pixelColor(at(map, 130, 2130)));
        }
        QCOMPARE(colours[0], colours[1]);
    }

    void aBoxIsDrawnAndNamed()
    {
        User user(smithy());
        AreaMap& map = openMap(user);
        user.click("Box");
        user.drag(map, at(map, -1000, -500), at(map, 2000, 1500));
        user.type("Old town");
        user.press(Qt::Key_Return);
        const Area& town = areaOf(user, "OldTown");
        QCOMPARE(town.shape, AreaShape::Box);
        QVERIFY(isNear(map, {town.position.x, town.position.y}, {500, 500}));
        QVERIFY(isNear(map, {town.extent.x, town.extent.y}, {1500, 1000}));
        QVERIFY(user.document().checks().problems().empty());
        QCOMPARE(user.column("Areas"), QStringList("Old town"));
    }

    void aSphereIsDrawnOnTheLevelInView()
    {
        User user(village());
        AreaMap& map = openMap(user);
        user.pick("Level", "Level: Underground");
        user.click("Sphere");
        user.drag(map, at(map, 0, 0), at(map, 300, 400));
        QCOMPARE(areaOf(user, "NewArea").level, "Underground");
        QVERIFY(isNear(map, {areaOf(user, "NewArea").radius.value, 0}, {500, 0}));
    }

    void aSplineIsDrawnCornerByCorner()
    {
        User user(smithy());
        AreaMap& map = openMap(user);
        user.click("Spline");
        for (const QPoint corner : {at(map, 0, 0), at(map, 2000, 0), at(map, 2000, 2000), at(map, -900, 900)})
            user.drag(map, corner, corner);
        user.press(Qt::Key_Backspace);
        user.press(Qt::Key_Return);
        QCOMPARE(areaOf(user, "NewArea").points.size(), 3U);
        QVERIFY(rules::weightAt(areaOf(user, "NewArea"), {1500, 500}));
        QVERIFY(!rules::weightAt(areaOf(user, "NewArea"), {500, 1500}));
    }

    void aDragMovesTheSmallestAreaAsOneStep()
    {
        User user(village());
        AreaMap& map = openMap(user);
        user.drag(map, at(map, -1000, 0), at(map, 500, 200));
        QVERIFY(isNear(map, {areaOf(user, "Well").position.x, areaOf(user, "Well").position.y}, {500, 200}));
        QCOMPARE(areaOf(user, "Village").position, Position());
        user.press(QKeySequence::Undo);
        QVERIFY(!user.document().isModified());
    }

    void handlesResizeAndAddPoints()
    {
        User user(village());
        AreaMap& map = openMap(user);
        user.clickRow("Areas", "Village");
        user.drag(map, at(map, 2000, 0), at(map, 1000, 0));
        const Area& box = areaOf(user, "Village");
        QVERIFY(isNear(map, {box.extent.x, box.extent.y}, {1500, 1000}));
        QCOMPARE(box.position.x - box.extent.x, -2000.0);

        user.clickRow("Areas", "Field");
        user.drag(map, at(map, 0, 1500), at(map, 0, 1200));
        QCOMPARE(areaOf(user, "Field").points.size(), 4U);
        QTest::mouseDClick(&map, Qt::LeftButton, {}, at(map, 0, 3000));
        QCOMPARE(areaOf(user, "Field").points.size(), 3U);
    }

    void thePointerListsAreasInDecidingOrder()
    {
        User user(village());
        AreaMap& map = openMap(user);
        user.drag(map, at(map, -1000, 0), at(map, -1000, 0));
        map.repaint();
        QCOMPARE(map.accessibleDescription(), "Well, Village");
        user.find<QSpinBox>("Height").setValue(400);
        map.repaint();
        QCOMPARE(map.accessibleDescription(), "Village");
    }

    void aScenariosStationsArePlacedAndMoved()
    {
        User user(village());
        AreaMap& map = openMap(user);
        user.pick("Scenario", "Workshop");
        user.drag(map, at(map, 1000, 0), at(map, 1500, -500));
        user.choose("Place", {"Forge"});
        const std::vector<Placement> placements = user.project().find<Scenario>("Workshop")->placements;
        QCOMPARE(placements.size(), 2U);
        QVERIFY(isNear(map, {placements[0].position.x, placements[0].position.y}, {1500, -500}));
        user.press(Qt::Key_Delete);
        QCOMPARE(user.project().find<Scenario>("Workshop")->placements, std::vector{placements[0]});
    }

    void theOutlineAgreesWithTheRules()
    {
        QVERIFY(rc::check([] {
            const auto coordinate = [] { return anyBetween(-40, 39) * 25.0; };
            const std::array corners{QPointF(coordinate(), coordinate()), QPointF(coordinate(), coordinate())};
            Area box = editor::drawnArea(AreaShape::Box, corners, {1});
            box.yaw = {coordinate()};
            const QPointF point(coordinate() + 0.37, coordinate() + 0.21);
            RC_ASSERT(editor::outlineOf(box).contains(point) ==
                      rules::weightAt(box, {point.x(), point.y()}).has_value());
        }));
    }
};

CW_TEST_SUITE(AreasTest)
#include "areas_test.moc"
