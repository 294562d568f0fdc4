#include "app/editor/style/icons.h"

#include "app/charts/pictures.h"
#include "app/editor/text/qt_text.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace craftwright::editor {
namespace {

class TintedIcon : public QIconEngine {
public:
    /// Without a colour it is white.
    TintedIcon(QString name, ThemeColour colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor colour = mode == QIcon::Disabled ? theme().border : m_colour ? theme().*m_colour : Qt::white;
        const QString key = QString("icon %1 %2 %3 %4").arg(m_name, colour.name()).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn))
            return drawn;
        QFile file(":/icons/" + m_name + ".svg");
        file.open(QFile::ReadOnly);
        QSvgRenderer renderer(file.readAll().replace("currentColor", colour.name().toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        renderer.render(&painter);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_name;
    ThemeColour m_colour;
};

class TileIcon : public QIconEngine {
public:
    TileIcon(QString name, QString picture) : m_name(std::move(name)), m_picture(std::move(picture)) {}

    QIconEngine* clone() const override { return new TileIcon(m_name, m_picture); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode, QIcon::State) override
    {
        const int side = std::min(rect.width(), rect.height());
        paintTile(*painter,
                  QRect(rect.topLeft() + QPoint(rect.width() - side, rect.height() - side) / 2, QSize(side, side)),
                  m_name, m_picture);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        return drawn;
    }

private:
    QString m_name;
    QString m_picture;
};

QString initialsOf(const QString& name)
{
    const QStringList words = name.split(' ', Qt::SkipEmptyParts);
    const auto start = [](const QString& word, qsizetype letters) {
        const QList<uint> codes = word.toUcs4().mid(0, letters);
        return QString::fromStdU32String({codes.begin(), codes.end()});
    };
    if (words.size() > 1 && words[1].front().isLetterOrNumber())
        return (start(words[0], 1) + start(words[1], 1)).toUpper();
    return capitalised(start(name, 2).toStdString());
}

} // namespace

QIcon icon(const QString& name, ThemeColour colour)
{
    return QIcon(new TintedIcon(name, colour));
}

QIcon whiteIcon(const QString& name)
{
    return icon(name, nullptr);
}

QIcon icon(RecordKind kind, ThemeColour colour)
{
    return icon(toQt(kindKey(kind)), colour);
}

QIcon icon(Severity severity)
{
    return severity == Severity::Error ? icon("error", &Theme::error) : icon("warning", &Theme::warning);
}

QIcon tileIcon(const QString& name, const QString& picture)
{
    return QIcon(new TileIcon(name, picture));
}

void paintTile(QPainter& painter, const QRectF& square, const QString& name, const QString& picture)
{
    if (charts::paintPicture(painter, square, picture))
        return;
    const QColor colour = colourOfName(name.toStdString());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colour, 40));
    painter.drawRoundedRect(square, square.height() / 4, square.height() / 4);
    QFont font = painter.font();
    font.setPixelSize(std::max(8, qRound(square.height() * 0.43)));
    font.setWeight(QFont::DemiBold);
    font.setItalic(false);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(square, Qt::AlignCenter, initialsOf(name));
    painter.restore();
}

} // namespace craftwright::editor
