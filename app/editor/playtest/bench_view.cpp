#include "app/editor/playtest/bench_view.h"

#include "app/editor/playtest/bench_text.h"
#include "app/editor/playtest/cheats.h"
#include "app/editor/playtest/event_log.h"
#include "app/editor/playtest/harvest_panel.h"
#include "app/editor/playtest/inventory_board.h"
#include "app/editor/playtest/queue_panel.h"
#include "app/editor/playtest/recipe_card.h"
#include "app/editor/playtest/recipe_menu.h"
#include "app/editor/playtest/trade_panel.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"

#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace craftwright::editor {
namespace {

/// The crafting menu, and beside it what else the game lets a player do.
QWidget* activityTabs(Bench& bench, QWidget* craftingMenu)
{
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName("Activities");
    tabs->setTabBarAutoHide(true);
    tabs->addTab(craftingMenu, "Craft");
    if (!harvestsOf(bench.catalog()).empty())
        tabs->addTab(new HarvestPanel(bench), "Harvest");
    if (!bench.catalog().vendors().empty())
        tabs->addTab(new TradePanel(bench), "Trade");
    return tabs;
}

} // namespace

BenchView::BenchView(Bench& bench, const Document& document) : m_bench(bench), m_refusal(new Banner(Tone::Caution))
{
    m_refusal->setAccessibleName("Refusal");
    m_refusal->setParent(this);
    const auto pane = [](int leastWidth) {
        QFrame* frame = framed(column({}, 0), "surface");
        frame->setMinimumWidth(leastWidth);
        return frame;
    };
    QFrame* left = pane(200);
    QFrame* work = framed(column({Stretch()}, 18, {16, 12, 14, 12}), "surface");
    QFrame* log = pane(320);
    QFrame* right = pane(300);
    QSplitter* middle = sideBySide({scrolled(work), log}, {560, 240}, "benchWork");
    middle->setOrientation(Qt::Vertical);
    middle->setStretchFactor(0, 3);
    middle->setStretchFactor(1, 1);
    setLayout(column({sideBySide({left, middle, right}, {340, 540, 538}, "bench")}));
    connect(&bench, &Bench::answered, m_refusal, &Banner::setText);

    auto* workParts = static_cast<QBoxLayout*>(work->layout());
    m_steps = {[this, left] {
                   auto* menu = new RecipeMenu(m_bench);
                   const bool hadFocus = hasFocus();
                   left->layout()->addWidget(activityTabs(m_bench, menu));
                   setFocusProxy(menu);
                   if (hadFocus)
                       menu->setFocus();
               },
               [this, left, workParts] {
                   auto* card = new RecipeCard(m_bench);
                   auto* crafting = new QWidget;
                   crafting->setLayout(column({card}, 0));
                   workParts->insertWidget(0, crafting);
                   connect(left->findChild<QTabWidget*>(), &QTabWidget::currentChanged, crafting,
                           [crafting](int tab) { crafting->setVisible(tab == 0); });
                   connect(card, &RecipeCard::editRequested, this, &BenchView::editRequested);
               },
               [this, workParts] { workParts->insertWidget(1, new QueuePanel(m_bench)); },
               [this, right, &document] { right->layout()->addWidget(makeInventories(document)); },
               [this, log] { log->layout()->addWidget(new EventLog(m_bench)); }};
    buildNext();
}

void BenchView::buildNext()
{
    QTimer::singleShot(std::chrono::milliseconds(1), this, [this] {
        m_steps.front()();
        m_steps.pop_front();
        if (!m_steps.empty())
            buildNext();
    });
}

QWidget* BenchView::makeInventories(const Document& document)
{
    const Field* stock = Crafter::table().find("stock");
    auto* gift = new PickerEdit;
    gift->suggestFor(document, {stock->type, stock});
    gift->setProperty("role", "adder");
    gift->setAccessibleName("Give");
    gift->setPlaceholderText("Give yourself items, like 10 Wood");
    const auto give = [this, gift] {
        if (const Result<> given = giveTyped(m_bench, gift->text().toStdString()))
            gift->setText({});
        else
            m_refusal->setText(sentenceOf(given.error()));
    };
    connect(gift, &PickerEdit::picked, this, give);
    connect(gift, &QLineEdit::returnPressed, this, give);

    auto* player = new ElidedLabel("muted");
    player->setAccessibleName("Player");
    const auto describePlayer = [this, player] {
        player->setText(playerText(m_bench));
        player->setHidden(player->text().isEmpty());
    };
    connect(&m_bench, &Bench::changed, player, describePlayer);

    auto* board = new InventoryBoard(m_bench);
    QScrollArea* area = scrolled(board);
    area->setMinimumWidth(300);
    connect(board, &InventoryBoard::reached, area,
            [area](QPoint point) { area->ensureVisible(point.x(), point.y(), 0, 30); });
    auto* hint = new ElidedLabel("hint");
    hint->setText("Drag to move or combine. Shift takes half, Ctrl takes one. Right-click for more.");
    QFrame* pane = framed(column({column({gift, player}, 8, {16, 12, 12, 0}), area, m_refusal,
                                  framed(row({hint}, 0, {16, 6, 12, 6}), "footer")},
                                 0),
                          "surface");
    describePlayer();
    return pane;
}

} // namespace craftwright::editor
