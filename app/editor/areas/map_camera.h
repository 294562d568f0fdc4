#pragma once

#include "engine/model/base/quantities.h"

#include <QRectF>
#include <QTransform>

namespace craftwright::editor {

/// Which part of the world a map shows. As in Unreal's top view, x runs to the right and y downward.
class MapCamera {
public:
    void resize(QSizeF pixels) { m_size = pixels; }
    void pan(QPointF pixels) { m_centre -= pixels / m_scale; }
    /// What lies under the anchor stays there.
    void zoom(double factor, QPointF anchor);
    void fit(const QRectF& world);

    QTransform transform() const;
    QPointF toScreen(QPointF world) const { return (world - m_centre) * m_scale + screen().center(); }
    QPointF toWorld(QPointF pixel) const { return (pixel - screen().center()) / m_scale + m_centre; }
    QRectF screen() const { return {{}, m_size}; }
    QRectF world() const { return {toWorld({}), m_size / m_scale}; }
    double pixelsOf(Centimetres length) const { return length.value * m_scale; }
    Centimetres lengthOf(double pixels) const { return {pixels / m_scale}; }
    /// A round length of at least this many pixels, and at least a centimetre.
    Centimetres roundLength(double pixels) const;

private:
    QSizeF m_size{1, 1};
    QPointF m_centre;
    /// Pixels to the centimetre.
    double m_scale = 0.1;
};

} // namespace craftwright::editor
