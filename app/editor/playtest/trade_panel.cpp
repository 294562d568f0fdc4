#include "app/editor/playtest/trade_panel.h"

#include "app/editor/playtest/bench_text.h"
#include "app/editor/playtest/obstacle_note.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"
#include "engine/rules/actions/expectation.h"
#include "engine/rules/crafting/payment.h"

#include <QHeaderView>
#include <QSpinBox>
#include <QTreeWidget>

namespace craftwright::editor {
namespace {

/// With the size of the lot, where that is not the one in the row's name.
QString priceText(const rules::Catalog& catalog, const rules::CompiledAction* trade, rules::Units namedLot)
{
    if (!trade)
        return {};
    const QString price = toQt(formatNumber(rules::priceOf(*trade).value));
    return trade->goods->count == namedLot
               ? price
               : price + " for " + countText(catalog, trade->goods->item, trade->goods->count);
}

} // namespace

TradePanel::TradePanel(Bench& bench)
    : m_bench(bench),
      m_vendors(comboBox("Vendor")),
      m_purse(label({}, "muted")),
      m_list(flatList({"Lot", "Buy", "Sell", "Stock"}, "Offers")),
      m_lots(new QSpinBox),
      m_buy(button("Buy", {}, "primary")),
      m_sell(button("Sell")),
      m_obstacle(new ObstacleNote(bench))
{
    setProperty("role", "surface");
    for (const rules::CompiledVendor& each : bench.catalog().vendors())
        m_vendors->addItem(icon(RecordKind::Vendor), toQt(each.written->displayName()).simplified());
    m_purse->setAccessibleName("Purse");
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setMinimumSectionSize(66);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_lots->setAccessibleName("Lots");
    m_lots->setRange(1, 9999);
    m_lots->setPrefix("× ");
    setLayout(column({column({m_vendors, m_purse}, 6, {16, 12, 12, 6}), m_list,
                      framed(column({row({m_lots, m_buy, m_sell}, 6), m_obstacle}, 8, {16, 10, 12, 10}), "footer")},
                     0));
    connect(m_buy, &QPushButton::clicked, this, [this] { trade(Verb::Buy); });
    connect(m_sell, &QPushButton::clicked, this, [this] { trade(Verb::Sell); });
    connect(m_vendors, &QComboBox::activated, this, &TradePanel::refresh);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &TradePanel::refresh);
    connect(m_lots, &QSpinBox::valueChanged, this, &TradePanel::refresh);
    connect(&bench, &Bench::changed, this, &TradePanel::refresh);
}

void TradePanel::showEvent(QShowEvent*)
{
    refresh();
}

const rules::CompiledVendor& TradePanel::vendor() const
{
    return m_bench.catalog()[rules::VendorIndex{static_cast<std::uint32_t>(m_vendors->currentIndex())}];
}

std::optional<rules::ItemIndex> TradePanel::chosen() const
{
    const int position = m_list->currentIndex().row();
    return position < 0 ? std::nullopt : std::optional(m_items.at(static_cast<std::size_t>(position)));
}

void TradePanel::trade(Verb verb)
{
    Action order = m_bench.action(verb, *chosen(), {});
    order.vendor = vendor().written->id;
    order.count = {static_cast<double>(m_lots->value())};
    m_bench.perform({order});
}

void TradePanel::listItems()
{
    const rules::Catalog& catalog = m_bench.catalog();
    std::vector<rules::ItemIndex> items;
    for (const VendorOffer& offer : vendor().written->offers) {
        if (const rules::ItemIndex item = catalog.indexOf(offer.item);
            vendor().trades.contains(item) && std::ranges::count(items, item) == 0)
            items.push_back(item);
    }
    m_bench.world()[m_bench.world().setup()[m_bench.player()].inventory].forEachCount(
        [&](rules::ItemIndex item, rules::Units) {
            if (vendor().trades.contains(item) && std::ranges::count(items, item) == 0)
                items.push_back(item);
        });
    if (items == m_items)
        return;
    const auto kept = std::ranges::find(items, chosen());
    const int current = kept == items.end() ? 0 : static_cast<int>(kept - items.begin());
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_items = std::move(items);
    while (std::cmp_less(m_list->topLevelItemCount(), m_items.size()))
        m_list->addTopLevelItem(new QTreeWidgetItem);
    m_list->setCurrentItem(m_list->topLevelItem(current));
}

void TradePanel::refresh()
{
    if (!isVisible())
        return;
    listItems();
    const rules::World& world = m_bench.world();
    const rules::Catalog& catalog = world.catalog();
    m_purse->setText("You have " +
                     lotText(catalog, {vendor().currency, world.count(m_bench.player(), vendor().currency)}));
    for (int position = 0; const rules::ItemIndex item : m_items) {
        const auto [buying, selling] = vendor().trades.at(item);
        const rules::Units lot = (buying ? buying : selling)->goods->count;
        QTreeWidgetItem* line = m_list->topLevelItem(position++);
        line->setText(0, lotText(catalog, {item, lot}).simplified());
        line->setText(1, priceText(catalog, buying, lot));
        line->setText(2, priceText(catalog, selling, lot));
        line->setText(
            3, buying && buying->allowance ? QString::number(world.allowances().left(*buying, world.now()).value) : "");
    }
    const rules::Trade offer = chosen() ? vendor().trades.at(*chosen()) : rules::Trade();
    const rules::Rounds lots{m_lots->value()};
    const auto verdictOn = [&](const rules::CompiledAction* action) {
        return action ? rules::canPay(world, m_bench.player(), *action, lots) : rules::Verdict();
    };
    m_buy->setEnabled(offer.buying && verdictOn(offer.buying));
    m_sell->setEnabled(offer.selling && verdictOn(offer.selling));
    const rules::CompiledAction* leading = offer.buying ? offer.buying : offer.selling;
    const rules::Verdict verdict = verdictOn(leading);
    m_obstacle->explain(verdict, leading ? remedyFor(m_bench, *leading, lots, verdict.outcome) : std::nullopt);
}

} // namespace craftwright::editor
