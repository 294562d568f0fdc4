#include "app/editor/playtest/bench_view.h"

#include "app/editor/playtest/bench_text.h"
#include "app/editor/playtest/cheats.h"
#include "app/editor/playtest/event_log.h"
#include "app/editor/playtest/inventory_board.h"
#include "app/editor/playtest/queue_panel.h"
#include "app/editor/playtest/recipe_card.h"
#include "app/editor/playtest/recipe_menu.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"

#include <QScrollArea>
#include <QSplitter>

namespace craftwright::editor {

BenchView::BenchView(Bench& bench, const Document& document) : m_bench(bench), m_refusal(new Banner(Tone::Caution))
{
    m_refusal->setAccessibleName("Refusal");
    auto* menu = new RecipeMenu(bench);
    auto* card = new RecipeCard(bench);
    QScrollArea* work =
        scrolled(framed(column({card, new QueuePanel(bench), Stretch()}, 18, {16, 12, 14, 12}), "surface"));
    work->setMinimumWidth(320);
    QSplitter* middle = sideBySide({work, new EventLog(bench)}, {560, 240}, "benchWork");
    middle->setOrientation(Qt::Vertical);
    setLayout(column({sideBySide({menu, middle, makeInventories(document)}, {340, 540, 538}, "bench")}));
    setFocusProxy(menu);

    connect(card, &RecipeCard::editRequested, this, &BenchView::editRequested);
    connect(&bench, &Bench::answered, m_refusal, &Banner::setText);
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
