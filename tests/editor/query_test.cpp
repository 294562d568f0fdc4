// Filters by value, and outliers.
#include "app/report/outliers.h"
#include "app/report/query.h"
#include "tests/support/armoury.h"
#include "tests/support/random_choices.h"
#include "tests/support/suite.h"

namespace craftwright::testing {

class QueryTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void comparisonsNarrowATable_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("passing");
        for (const auto& [typed, passing] : {std::pair("damage > 9", "Axe"),
                                             {"Damage>=9 swing = 3", "Sword"},
                                             {"dps > 8.6", "Blade Axe"},
                                             {"dps = 8.57", "Mace"},
                                             {"rarity > common", "Blade Sword Axe"},
                                             {"rarity = \"Very rare\"", "Axe"},
                                             {"damage = \"\"", "Scrap"},
                                             {"slot = Slot", "Sword"},
                                             {"Edge < 5", "Sword"},
                                             {"damage >", "Scrap Blade Sword Axe Mace"},
                                             {"damge > 9", "refused"},
                                             {"damage > lots", "refused"},
                                             {"rarity = Comon", "refused"}})
            QTest::newRow(typed) << typed << passing;
    }
    void comparisonsNarrowATable()
    {
        QFETCH(QString, typed);
        const Project project = armoury(", {'id': 'Axe', 'extra': {'damage': 30, 'rarity': 'Very rare'}}, "
                                        "{'id': 'Mace', 'extra': {'damage': 3, 'swing': 0.7}}");
        const RecordIndex index(project);
        report::Heritage heritage;
        const auto query = report::parseQuery(typed.toStdString(), report::allColumnsOf(project, RecordKind::Item));
        QStringList ids;
        for (const RecordPtr& item : project.records(RecordKind::Item)) {
            if (query && query->passes({index, heritage}, *item))
                ids << item->id.text().c_str();
        }
        QTEST(query ? ids.join(' ') : "refused", "passing");
    }

    void aSlipStandsOutFromAnySteadyGrowth()
    {
        QVERIFY(rc::check([] {
            const bool doubles = anyBetween(0, 1) == 0;
            std::vector<QPointF> points;
            for (int tier = anyBetween(8, 14); tier > 0; --tier)
                points.emplace_back(tier, doubles ? std::pow(2, tier) : 5 + 3 * tier);
            RC_ASSERT(report::outliersAmong(points, report::Across::Amounts).empty());
            const auto slip = anyBetween<std::size_t>(0, 3);
            points[slip].ry() *= 10;
            RC_ASSERT(report::outliersAmong(points, report::Across::Amounts) == std::vector{slip});
        }));
    }
};

CW_TEST_SUITE(QueryTest)

} // namespace craftwright::testing

#include "query_test.moc"
