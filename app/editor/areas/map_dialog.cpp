#include "app/editor/areas/map_dialog.h"

#include "app/editor/areas/map_painter.h"
#include "app/editor/areas/map_picture.h"
#include "app/editor/style/theme.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "engine/model/fields/number_text.h"
#include "engine/storage/pictures.h"

#include <QDir>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace craftwright::editor {
namespace {

/// A picture with two pins. A press or a drag moves the nearer one.
class PinBoard : public QWidget {
public:
    PinBoard(QImage picture, std::function<void()> moved)
        : pins{QPointF(), QPointF(picture.width(), picture.height())},
          m_picture(std::move(picture)),
          m_moved(std::move(moved))
    {
        setAccessibleName("Map picture");
        setMinimumSize(700, 260);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setCursor(Qt::CrossCursor);
    }

    QSize sizeHint() const override { return {700, 420}; }

    /// In the picture's pixels.
    std::array<QPointF, 2> pins;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.drawImage(toScreen().mapRect(QRectF(m_picture.rect())), m_picture);
        for (char letter = 'A'; const QPointF pin : pins) {
            const QPointF centre = toScreen().map(pin);
            painter.setPen(QPen(Qt::white, 2));
            painter.setBrush(withAlpha(theme().accent, 210));
            painter.drawEllipse(centre, pinRadius, pinRadius);
            painter.drawText(QRectF(centre - QPointF(pinRadius, pinRadius), QSizeF(2 * pinRadius, 2 * pinRadius)),
                             Qt::AlignCenter, QChar(letter++));
        }
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const auto distanceOf = [&](QPointF pin) { return QLineF(toScreen().map(pin), event->position()).length(); };
        m_held = distanceOf(pins[0]) <= distanceOf(pins[1]) ? 0 : 1;
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const QPointF pixel = toScreen().inverted().map(event->position());
        pins.at(m_held) = {std::clamp<qreal>(pixel.x(), 0, m_picture.width()),
                           std::clamp<qreal>(pixel.y(), 0, m_picture.height())};
        update();
        m_moved();
    }

private:
    static constexpr qreal pinRadius = 11;

    QTransform toScreen() const
    {
        const qreal scale = std::min((width() - 2 * pinRadius - 2) / m_picture.width(),
                                     (height() - 2 * pinRadius - 2) / m_picture.height());
        return {
            scale, 0, 0, scale, (width() - scale * m_picture.width()) / 2, (height() - scale * m_picture.height()) / 2};
    }

    QImage m_picture;
    std::function<void()> m_moved;
    std::size_t m_held = 0;
};

Result<QPointF> pointIn(const QLineEdit& line)
{
    const std::string text = line.text().toStdString();
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2)
        return Failure{"type where each pin lies in the world, as X, Y in centimetres or with m or km"};
    const Type length{.shape = Shape::Number, .unit = Unit::Centimetres};
    const Result<Value> x = parseNumberText(length, parts[0]);
    const Result<Value> y = parseNumberText(length, parts[1]);
    return x && y ? Result<QPointF>(QPointF(x->number(), y->number())) : (x ? y : x).error();
}

FieldPath placeOfMap(const Project& project, const std::string& level)
{
    const std::vector<LevelMap>& maps = project.head.settings.maps;
    const LevelMap* map = mapOf(project, level);
    return FieldPath("settings") / "maps" / (map ? static_cast<std::size_t>(map - maps.data()) : maps.size());
}

} // namespace

void placeMapWithDialog(QWidget* parent, Document& document, const std::string& level, QString file)
{
    const LevelMap* present = mapOf(document.project(), level);
    LevelMap map = present ? *present : LevelMap{.level = level};
    if (file.isEmpty())
        file = storage::pictureFile(document.pictureFolder(), map.picture);
    map.picture = storage::picturePathFor(document.pictureFolder(), file);
    const QImage picture = readMapPicture(file);
    if (picture.isNull()) {
        tell(parent, "The picture cannot be shown",
             QDir::toNativeSeparators(file) + " is missing, damaged, or no PNG, SVG, JPEG, BMP or GIF file.");
        return;
    }
    Prompt prompt(parent, "Set the map to scale",
                  "Drag the two pins to places that you know, far apart, or leave them at the corners. Then type where "
                  "each lies in the world.");
    std::function<void()> refresh;
    auto* board = new PinBoard(picture, [&] { refresh(); });
    const std::array places{new QLineEdit, new QLineEdit};
    QLabel* verdict = paragraph({}, "hint");
    prompt.add(framed(column({board, row({label("A is at"), places[0], label("B is at"), places[1]}), verdict}), ""));
    QPushButton* accept = prompt.addAnswer("Set");
    prompt.addCancel();
    refresh = [&] {
        const Result<QPointF> a = pointIn(*places[0]);
        const Result<QPointF> b = pointIn(*places[1]);
        const QLineF onPicture(board->pins[0], board->pins[1]);
        const bool areApart = a && b && QLineF(*a, *b).length() >= 1 && onPicture.length() >= 1;
        accept->setEnabled(areApart);
        if (!areApart) {
            verdict->setText(a && b ? "The two places must differ, on the picture and in the world."
                                    : sentenceOf((a ? b : a).error()));
            return;
        }
        map = placedBy(map, picture.width(), onPicture, {*a, *b});
        verdict->setText(
            "The picture is " + lengthText({std::round(map.width.value)}) + " wide" +
            (std::abs(map.yaw.value) < 0.05 ? "." : QString(", and turned by %1°.").arg(map.yaw.value, 0, 'f', 1)));
    };
    for (std::size_t pin = 0; pin < places.size(); ++pin) {
        const QPointF now = toWorld(map, picture.width()).map(board->pins.at(pin));
        places.at(pin)->setAccessibleName(pin == 0 ? "A" : "B");
        places.at(pin)->setPlaceholderText(pin == 0 ? "-200 m, -150 m" : "20000, 15000");
        if (present)
            places.at(pin)->setText(
                toQt(formatNumber(std::round(now.x()) + 0.0) + ", " + formatNumber(std::round(now.y()) + 0.0)));
    }
    for (const QLineEdit* place : places)
        QObject::connect(place, &QLineEdit::textChanged, &prompt, refresh);
    refresh();
    places[0]->setFocus();
    if (prompt.exec() != 0)
        tellIfFailed(parent, document.apply("set the map picture",
                                            {SetField{{}, placeOfMap(document.project(), level), toValue(map)}}));
}

Result<> removeMap(Document& document, const std::string& level)
{
    return document.apply("remove the map picture", {SetField{{}, placeOfMap(document.project(), level)}});
}

} // namespace craftwright::editor
