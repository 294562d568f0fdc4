// What the HTML file and the PDF draw alike.
#include "app/report/report.h"

#include <QCoreApplication>
#include <QGraphicsLayout>
#include <QGraphicsScene>

namespace craftwright::report {

QColor colourOf(Mood mood)
{
    return std::array<QRgb, 4>{0x1C2430, 0x12744F, 0x9A5B00, 0xB92B27}.at(static_cast<std::size_t>(mood));
}

void paintChart(std::unique_ptr<charts::Chart> chart, QPainter& painter, const QRectF& target, QSizeF size)
{
    QGraphicsScene scene;
    charts::Chart* owned = chart.release();
    scene.addItem(owned);
    owned->resize(size);
    // The legend lays itself out on a request that it posts.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    owned->layout()->activate();
    scene.render(&painter, target, QRectF({}, size));
}

} // namespace craftwright::report
