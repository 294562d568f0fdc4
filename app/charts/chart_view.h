#pragma once

#include "app/charts/chart.h"

#include <QChartView>

#include <optional>

namespace craftwright::charts {

/// Shows a chart with hover values. Dragging or Ctrl+wheel zooms in on a stretch of time, and a double click zooms out;
/// so do the keys +, - and 0, and the arrows pan.
class ChartView : public QChartView {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    void display(std::unique_ptr<Chart> chart);
    /// Null until one is displayed.
    Chart* displayed() const { return m_chart; }
    /// In seconds.
    void showTimes(Interval times);
    void zoomOut();

    // The chart as it is shown, as the content of a file.
    QByteArray toPng();
    QByteArray toSvg();

Q_SIGNALS:
    void zoomChanged();
    void recordClicked(const craftwright::RecordRef& record);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isInPlot(QPointF position) const;
    void zoomAround(Seconds centre, double factor);

    Chart* m_chart = nullptr;
    std::optional<qreal> m_pointerX;
    std::optional<qreal> m_dragStartX;
};

/// UTF-8 with a BOM, for Excel. Text that a spreadsheet would run as a formula gets a leading apostrophe.
QByteArray toCsv(const Table& table);

} // namespace craftwright::charts
