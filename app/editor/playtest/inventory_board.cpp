#include "app/editor/playtest/inventory_board.h"

#include "app/charts/pictures.h"
#include "app/charts/wording.h"
#include "app/editor/playtest/bench_text.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "engine/rules/inventory/stock.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace craftwright::editor {
namespace {

void paintCell(QPainter& painter, const QRect& cells, const QPen& edge, const QBrush& fill)
{
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(cells).adjusted(2.5, 2.5, -1.5, -1.5), 6, 6);
}

QFont sized(QFont font, int pixels, QFont::Weight weight)
{
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

/// A thin bar. It turns amber and red as `reserve`, from 1 to 0, runs out.
void paintGauge(QPainter& painter, const QRectF& track, double share, double reserve)
{
    painter.fillRect(track, theme().line);
    painter.fillRect(QRectF(track.topLeft(), QSizeF(track.width() * std::clamp(share, 0.0, 1.0), track.height())),
                     reserve < 0.15  ? theme().error
                     : reserve < 0.4 ? theme().warning
                                     : theme().success);
}

/// Age and wear keep no units from stacking.
bool stackTogether(const rules::Lot& a, const rules::Lot& b)
{
    const auto lasting = [](const rules::Lot& lot) {
        rules::UnitTraits traits = rules::contentOf(lot.traits);
        traits.worn = {};
        traits.age = {};
        return traits;
    };
    return a.item == b.item && lasting(a) == lasting(b);
}

bool isSameStack(const Grip& grip, const Shelf& shelf, const Tile& tile)
{
    return grip.from == shelf.holder && grip.tile.id == tile.id;
}

} // namespace

InventoryBoard::InventoryBoard(Bench& bench) : m_bench(bench)
{
    setAccessibleName("Inventories");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&bench, &Bench::changed, this, &InventoryBoard::refresh);
    refresh();
}

bool InventoryBoard::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto grip = gripAt(help->pos());
    QToolTip::showText(help->globalPos(), grip ? plainTip(lotDetails(m_bench.catalog(), grip->tile.lot)) : QString(),
                       this, grip ? grip->tile.rect : QRect());
    return true;
}

void InventoryBoard::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), theme().surface);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Shelf& shelf : m_shelves)
        paintShelf(painter, shelf, event->rect());
    if (m_drag && m_drag->hasBegun)
        paintDrag(painter);
    else if (const auto grip = current(); grip && hasFocus())
        paintCell(painter, grip->tile.rect, QPen(theme().accent, 2), Qt::NoBrush);
}

void InventoryBoard::resizeEvent(QResizeEvent*)
{
    refresh();
}

void InventoryBoard::mousePressEvent(QMouseEvent* event)
{
    std::optional<Grip> grip = gripAt(event->pos());
    setCurrent(grip);
    if (!grip || event->button() != Qt::LeftButton)
        return;
    rules::Lot& lot = grip->tile.lot;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        lot.count = std::min(lot.count, m_bench.catalog().one(lot.item));
    m_drag = {event->modifiers().testFlag(Qt::ShiftModifier) ? halfOf(*grip) : *grip, event->pos(), event->pos()};
}

void InventoryBoard::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(m_drag ? Qt::ClosedHandCursor : gripAt(event->pos()) ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (!m_drag)
        return;
    m_drag->pointer = event->pos();
    m_drag->hasBegun =
        m_drag->hasBegun || (event->pos() - m_drag->start).manhattanLength() >= QApplication::startDragDistance();
    Q_EMIT reached(event->pos());
    update();
}

void InventoryBoard::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    const std::optional<Landing> place = landing();
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (place && place->combination)
        place->combination->perform();
    else if (place)
        putDown(m_bench, drag->grip, Holder(place->shelf->holder), place->cell);
    update();
}

void InventoryBoard::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const auto grip = current();
    if (key == Qt::Key_Escape && m_drag) {
        m_drag.reset();
        update();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && grip) {
        openMenu(mapToGlobal(grip->tile.rect.center()));
    } else if (key == Qt::Key_Left || key == Qt::Key_Up || key == Qt::Key_Right || key == Qt::Key_Down) {
        std::vector<Grip> all;
        for (const Shelf& shelf : m_shelves) {
            for (const Tile& tile : shelf.tiles)
                all.push_back({shelf.holder, tile});
        }
        const auto place = [](const Grip& stack) { return std::pair(stack.tile.rect.top(), stack.tile.rect.left()); };
        std::ranges::sort(all, {}, place);
        if (key == Qt::Key_Left || key == Qt::Key_Up)
            std::ranges::reverse(all);
        const auto here = grip ? std::ranges::find(all, place(*grip), place) : all.end();
        if (!all.empty())
            setCurrent(here == all.end() || here + 1 == all.end() ? all.front() : here[1]);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void InventoryBoard::contextMenuEvent(QContextMenuEvent* event)
{
    openMenu(event->globalPos());
}

const Shelf* InventoryBoard::shelfAt(QPoint point) const
{
    const auto shelf = std::ranges::find_if(m_shelves, [point](const Shelf& s) { return s.rect.contains(point); });
    return shelf == m_shelves.end() ? nullptr : &*shelf;
}

std::optional<Grip> InventoryBoard::gripAt(QPoint point) const
{
    const Shelf* shelf = shelfAt(point);
    const Tile* tile = shelf ? shelf->tileAt(point) : nullptr;
    return tile ? std::optional(Grip{shelf->holder, *tile}) : std::nullopt;
}

std::optional<Grip> InventoryBoard::current() const
{
    for (const Shelf& shelf : m_shelves) {
        for (const Tile& tile : shelf.tiles) {
            if (m_current && isSameStack(*m_current, shelf, tile))
                return Grip{shelf.holder, tile};
        }
    }
    return std::nullopt;
}

void InventoryBoard::setCurrent(const std::optional<Grip>& grip)
{
    m_current = grip;
    setAccessibleDescription(grip ? lotDetails(m_bench.catalog(), grip->tile.lot) : QString());
    if (grip && QGuiApplication::mouseButtons() == Qt::NoButton)
        Q_EMIT reached(grip->tile.rect.center());
    update();
}

std::optional<InventoryBoard::Landing> InventoryBoard::landing() const
{
    const Shelf* shelf = m_drag && m_drag->hasBegun ? shelfAt(m_drag->pointer) : nullptr;
    if (!shelf)
        return std::nullopt;
    const Grip& grip = m_drag->grip;
    const Tile* under = shelf->tileAt(m_drag->pointer);
    Landing place{shelf, {}, under ? combinationOf(m_bench, grip, shelf->holder, *under) : std::nullopt, shelf->rect};
    const auto* inventory = std::get_if<rules::InventoryIndex>(&shelf->holder);
    const bool merges = under && !isSameStack(grip, *shelf, *under) && stackTogether(under->lot, grip.tile.lot);
    if (merges)
        place.combination.reset();
    if (place.combination || (merges && shelf->room)) {
        place.cell = under->anchor;
        place.rect = under->rect;
    } else if (shelf->room && std::holds_alternative<rules::InventoryIndex>(grip.from)) {
        // Within a grid, the cell that the stack was taken by stays under the pointer.
        const GridSize footprint = m_bench.world()[*inventory].footprintOf(grip.tile.lot.item);
        const QPoint held = m_drag->start - grip.tile.rect.topLeft();
        const QPoint offset(static_cast<int>(held.x() * footprint.width / grip.tile.rect.width()),
                            static_cast<int>(held.y() * footprint.height / grip.tile.rect.height()));
        const auto source = current();
        const bool leavesItsPlace =
            grip.from == shelf->holder && source && source->tile.lot.count == grip.tile.lot.count;
        place.cell = shelf->cellAt(m_drag->pointer - offset * shelf->cellSide);
        place.rect = shelf->rectOf(*place.cell, footprint) & shelf->rect;
        place.fits =
            shelf->room->fits(*place.cell, footprint, leavesItsPlace ? std::optional(grip.tile.anchor) : std::nullopt);
    } else if (shelf->holder == grip.from) {
        return std::nullopt;
    }
    place.fits = place.fits && (!inventory || rules::mayChange(m_bench.world(), m_bench.player(), *inventory));
    return place;
}

void InventoryBoard::openMenu(QPoint globalPoint)
{
    if (const auto grip = current()) {
        QMenu menu(this);
        fillStackMenu(menu, m_bench, *grip, m_shelves);
        menu.exec(globalPoint);
    }
}

void InventoryBoard::paintShelf(QPainter& painter, const Shelf& shelf, const QRect& exposed) const
{
    const QRect title(shelf.rect.left() + 2, shelf.rect.top() - 26, width() - 2 * shelf.rect.left() - 4, 24);
    painter.setFont(sized(font(), 13, QFont::DemiBold));
    painter.setPen(theme().text);
    QRect written;
    painter.drawText(title, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(shelf.title, Qt::ElideRight, title.width() * 2 / 3), &written);
    painter.setFont(sized(font(), 12, QFont::Normal));
    painter.setPen(theme().faint);
    painter.drawText(title.adjusted(written.width() + 8, 0, 0, 0), Qt::AlignVCenter, shelf.note);
    if (shelf.load)
        paintGauge(painter, QRect(title.left(), shelf.rect.top() - 3, shelf.rect.width() - 4, 3), *shelf.load,
                   1 - *shelf.load);

    const QRect shown = (shelf.rect & exposed).translated(-shelf.rect.topLeft());
    const QPen edge = shelf.room ? QPen(theme().line) : QPen(theme().border, 1, Qt::DashLine);
    for (int row = shown.top() / shelf.cellSide; !shown.isEmpty() && row <= shown.bottom() / shelf.cellSide; ++row) {
        for (int column = shown.left() / shelf.cellSide; column <= shown.right() / shelf.cellSide; ++column) {
            const QRect cell(shelf.rect.topLeft() + QPoint(column, row) * shelf.cellSide, QSize(1, 1) * shelf.cellSide);
            if (row * shelf.columns + column < shelf.cells && !shelf.tileAt(cell.center()))
                paintCell(painter, cell, edge, shelf.room ? QBrush(theme().window) : QBrush());
        }
    }
    for (const Tile& tile : shelf.tiles) {
        painter.setOpacity(m_drag && m_drag->hasBegun && isSameStack(m_drag->grip, shelf, tile) ? 0.35 : 1);
        if (tile.rect.intersects(exposed))
            paintStack(painter, tile.rect, tile.lot);
    }
    painter.setOpacity(1);
}

void InventoryBoard::paintStack(QPainter& painter, const QRect& cells, const rules::Lot& lot) const
{
    const QString name = toQt(m_bench.catalog().displayName(lot.item)).simplified();
    const QColor colour = colourOfName(name.toStdString());
    paintCell(painter, cells, Qt::NoPen, theme().surface);
    const QRect inner = cells.adjusted(6, 5, -4, -4);
    const int side = std::min(inner.width(), inner.height()) * 4 / 5;
    const QRect square(inner.left() + (inner.width() - side) / 2 - 2, inner.top() + (inner.height() - side) / 3, side,
                       side);
    const bool hasPicture = charts::paintPicture(
        painter, square, m_bench.pictureOf(RecordKind::Item, *m_bench.catalog()[lot.item].written));
    paintCell(painter, cells, hasPicture ? theme().border : withAlpha(colour, 130),
              hasPicture ? QBrush() : withAlpha(colour, 40));

    painter.setFont(sized(font(), cells.width() > 90 ? 12 : 10, QFont::Medium));
    painter.setPen(theme().text);
    QStringList words = name.split(' ');
    for (QString& word : words)
        word = painter.fontMetrics().elidedText(word, Qt::ElideRight, inner.width());
    const int lineHeight = painter.fontMetrics().lineSpacing();
    const QRect lines(inner.topLeft(),
                      QSize(inner.width(), std::max(1, (inner.height() - 12) / lineHeight) * lineHeight));
    if (!hasPicture)
        painter.drawText(lines, Qt::TextWordWrap, words.join(' '));

    if (const auto left = conditionOf(m_bench.catalog(), lot))
        paintGauge(painter, QRect(cells.left() + 7, cells.bottom() - 5, cells.width() - 13, 3), *left, *left);
    const Amount amount = m_bench.catalog().amountOf(lot.item, lot.count);
    painter.setFont(sized(font(), 12, QFont::Bold));
    if (amount.value != 1)
        painter.drawText(inner.adjusted(0, 0, -2, 0), Qt::AlignRight | Qt::AlignBottom,
                         toQt(charts::roundedText(amount.value)));
    // A dot for each socket, filled if something is in it.
    const std::size_t attached = lot.traits ? lot.traits->attachments.size() : 0;
    painter.setPen(colour);
    for (std::size_t i = 0; i < std::min<std::size_t>(m_bench.catalog()[lot.item].inherited.sockets.size(), 4); ++i) {
        painter.setBrush(i < attached ? colour : theme().surface);
        painter.drawEllipse(QPointF(inner.left() + 5 + 10 * static_cast<int>(i), inner.bottom() - 5), 3.5, 3.5);
    }
}

void InventoryBoard::paintDrag(QPainter& painter) const
{
    const std::optional<Landing> place = landing();
    if (place) {
        const QColor colour = place->combination ? theme().accent : place->fits ? theme().success : theme().error;
        paintCell(painter, place->rect, QPen(colour, 2), withAlpha(colour, 40));
    }
    painter.setOpacity(0.85);
    paintStack(painter, m_drag->grip.tile.rect.translated(m_drag->pointer - m_drag->start), m_drag->grip.tile.lot);
    painter.setOpacity(1);
    if (!place || !place->combination)
        return;
    painter.setFont(sized(font(), 12, QFont::DemiBold));
    QRect bubble(0, place->rect.top() - 26, painter.fontMetrics().horizontalAdvance(place->combination->label) + 22,
                 28);
    bubble.moveLeft(std::max(0, std::min(place->rect.left(), width() - bubble.width())));
    paintCell(painter, bubble, Qt::NoPen, theme().accent);
    painter.setPen(Qt::white);
    painter.drawText(bubble, Qt::AlignCenter, place->combination->label);
}

void InventoryBoard::refresh()
{
    // Its own width follows the widest grid, so the room is that of the scroll area around it.
    m_shelves = arrangeShelves(m_bench, parentWidget() ? parentWidget()->width() : width());
    int widest = 0;
    for (const Shelf& shelf : m_shelves)
        widest = std::max(widest, shelf.isGrid ? shelf.rect.right() : 0);
    setMinimumSize(widest, std::min(m_shelves.back().rect.bottom() + 14, QWIDGETSIZE_MAX));
    if (m_drag && !current())
        m_drag.reset();
    update();
}

} // namespace craftwright::editor
