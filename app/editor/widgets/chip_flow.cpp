#include "app/editor/widgets/chip_flow.h"

#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"

#include <QKeyEvent>
#include <QPainter>

namespace craftwright::editor {
namespace {

constexpr int chipHeight = 24;
constexpr int chipPadding = 8;
constexpr int chipGap = 4;

} // namespace

ChipFlow::ChipFlow(Removal removal) : m_removal(removal)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void ChipFlow::setChips(std::vector<Chip> chips)
{
    m_chips = std::move(chips);
    m_textWidths.clear();
    QStringList texts;
    for (const Chip& chip : m_chips) {
        m_textWidths.push_back(fontMetrics().horizontalAdvance(chip.text) + 1);
        texts.append(chip.text);
    }
    setAccessibleDescription(texts.join(", "));
    setCurrent(m_current);
    updateGeometry();
}

void ChipFlow::setCurrent(std::size_t index)
{
    m_current = m_chips.empty() ? 0 : std::min(index, m_chips.size() - 1);
    update();
}

int ChipFlow::heightForWidth(int width) const
{
    return m_chips.empty() ? 0 : arranged(width).back().bottom() + 3;
}

void ChipFlow::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& colours = theme();
    const QIcon cross = icon("close");
    const std::vector<QRect> places = arranged(width());
    for (std::size_t i = 0; i < m_chips.size(); ++i) {
        if (!event->rect().intersects(places[i]))
            continue;
        const Chip& chip = m_chips[i];
        painter.setPen(hasFocus() && i == m_current ? QPen(colours.accent) : Qt::NoPen);
        painter.setBrush(chip.isFaulty ? withAlpha(colours.error, 30)
                         : chip.isLink ? colours.selection
                                       : colours.hover);
        painter.drawRoundedRect(QRectF(places[i]).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        const QRect text = places[i].adjusted(chipPadding, 0, -chipPadding - crossWidth(), 0);
        painter.setPen(chip.isFaulty ? colours.error : chip.isLink ? colours.accentText : colours.text);
        // Tags differ at their ends.
        painter.drawText(
            text, Qt::AlignVCenter,
            fontMetrics().elidedText(chip.text, chip.isLink ? Qt::ElideRight : Qt::ElideLeft, text.width()));
        if (m_removal == Removal::Offered)
            cross.paint(&painter, {text.right() + 5, text.top() + 5, 14, 14});
    }
}

void ChipFlow::mouseMoveEvent(QMouseEvent* event)
{
    const auto index = chipAt(event->pos());
    setCursor(index && m_chips[*index].isLink ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(index ? plainTip(m_chips[*index].text) : QString());
}

void ChipFlow::mouseReleaseEvent(QMouseEvent* event)
{
    const auto index = chipAt(event->pos());
    if (!index || event->button() != Qt::LeftButton)
        return;
    if (m_removal == Removal::Offered && event->pos().x() > arranged(width())[*index].right() - crossWidth() - 5)
        Q_EMIT removalRequested(*index);
    else if (m_chips[*index].isLink)
        Q_EMIT activated(*index);
}

void ChipFlow::keyPressEvent(QKeyEvent* event)
{
    const int key = m_chips.empty() ? 0 : event->key();
    if (key == Qt::Key_Left)
        setCurrent(std::max<std::size_t>(m_current, 1) - 1);
    else if (key == Qt::Key_Right)
        setCurrent(m_current + 1);
    else if ((key == Qt::Key_Delete || key == Qt::Key_Backspace) && m_removal == Removal::Offered)
        Q_EMIT removalRequested(m_current);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_chips[m_current].isLink)
        Q_EMIT activated(m_current);
    else
        QWidget::keyPressEvent(event);
}

std::vector<QRect> ChipFlow::arranged(int width) const
{
    std::vector<QRect> places;
    QPoint next(0, 2);
    for (const int textWidth : m_textWidths) {
        const int chipWidth = std::min(width, textWidth + 2 * chipPadding + crossWidth());
        if (next.x() > 0 && next.x() + chipWidth > width)
            next = {0, next.y() + chipHeight + chipGap};
        places.emplace_back(next, QSize(chipWidth, chipHeight));
        next.rx() += chipWidth + chipGap;
    }
    return places;
}

std::optional<std::size_t> ChipFlow::chipAt(QPoint position) const
{
    const std::vector<QRect> places = arranged(width());
    const auto place = std::ranges::find_if(places, [&](const QRect& rect) { return rect.contains(position); });
    return place == places.end() ? std::nullopt : std::optional(static_cast<std::size_t>(place - places.begin()));
}

} // namespace craftwright::editor
