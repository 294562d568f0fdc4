#include "tests/cli/program.h"

using namespace craftwright;
using namespace craftwright::testing;

class AreasCommandTest : public Suite {
    Q_OBJECT

    static ProgramRun areas(const QString& options)
    {
        const ScratchFolder folder;
        const QString game = folder.writeJson("g.craft.json", R"({'format': 1, 'areas': [
            {'id': 'Moor', 'level': 'Isle', 'shape': 'everywhere', 'tags': ['Biome.Moor'], 'priority': -1},
            {'id': 'Tarn', 'level': 'isle', 'shape': 'sphere', 'radius': 100, 'edge_falloff': 80, 'tags': ['Water']},
            {'id': 'Cave', 'level': 'Below', 'shape': 'everywhere', 'draft': true}]})");
        return runProgram(QStringList{"areas", game} + options.split(' '));
    }

private Q_SLOTS:
    void theDecidingAreaComesFirst()
    {
        QCOMPARE(areas("--at -80,0,0 --json").document()["areas"],
                 json("[{'id': 'Tarn', 'weight': 0.25, 'priority': 0}, {'id': 'Moor', 'weight': 1, 'priority': -1}]"));
        QCOMPARE(areas("--at=0,0,0 --tag biome").out,
                 "Area  Tags        Priority  Weight\nMoor  Biome.Moor        -1       1\n");
        QCOMPARE(areas("--at 0,0,101 --tag Water").out, "No area tagged Water covers that point.\n");
    }

    void severalLevelsNeedAChoice()
    {
        const QString twoLevels = "--at 0,0,0 --set area(Cave).draft=false";
        CW_VERIFY_CONTAINS(areas(twoLevels).err, "choose one with --level: Below, ");
        QCOMPARE(areas(twoLevels + " --level below --json").document()["areas"],
                 json("[{'id': 'Cave', 'weight': 1, 'priority': 0}]"));
        CW_VERIFY_CONTAINS(areas("--at 0,0,0 --level Sky").err, "no area lies in the level \"Sky\"");
    }

    void aPointIsThreeNumbers()
    {
        for (const char* point : {"1,2", "1,5,2,0", "1,2,z", "1,,3", "nan,0,0", "1e300,0,0"}) {
            const ProgramRun run = areas(QString("--at ") + point);
            QCOMPARE(run.status, 2);
            CW_VERIFY_CONTAINS(run.err, "--at must");
        }
    }
};

CW_TEST_SUITE(AreasCommandTest)
#include "areas_command_test.moc"
