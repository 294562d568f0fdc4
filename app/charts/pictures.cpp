#include "app/charts/pictures.h"

#include "engine/storage/pictures.h"

#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>
#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <set>

namespace craftwright::charts {
namespace {

/// In the order of rules::resolveItems, which would resolve every item for the sake of one.
const PicturePath* inheritedPicture(const RecordIndex& index, const Item* item)
{
    std::vector<const Item*> open{item};
    for (std::set<const Item*> seen; !open.empty();) {
        const Item* next = open.back();
        open.pop_back();
        if (!next || !seen.insert(next).second)
            continue;
        if (next->picture)
            return &*next->picture;
        for (const ItemId& parent : next->parents | std::views::reverse)
            open.push_back(index.find<Item>(parent.text()));
    }
    return nullptr;
}

const Item* itemShownFor(const RecordIndex& index, RecordKind kind, const Record& record)
{
    if (kind == RecordKind::Item)
        return static_cast<const Item*>(&record);
    const std::span<const Output> outputs = kind == RecordKind::Recipe ? static_cast<const Recipe&>(record).outputs
                                            : kind == RecordKind::Source
                                                ? static_cast<const HarvestSource&>(record).outputs
                                                : std::span<const Output>();
    return outputs.empty() ? nullptr : index.find<Item>(outputs.front().item.text());
}

} // namespace

QString pictureFileOf(const RecordIndex& index, const QString& folder, RecordKind kind, std::string_view id)
{
    const Record* record = kind == RecordKind::Project ? nullptr : index.find(kind, id);
    if (!record)
        return {};
    const PicturePath* picture =
        record->picture ? &*record->picture : inheritedPicture(index, itemShownFor(index, kind, *record));
    return picture && !picture->empty() ? storage::pictureFile(folder, *picture) : QString();
}

QImage readPicture(const QString& file, int side)
{
    if (!QFileInfo(file).isFile())
        return {};
    if (!file.endsWith(".svg", Qt::CaseInsensitive)) {
        const QImage image = QImageReader(file).read();
        // Pixel art stays crisp when it is enlarged.
        const bool shrinks = std::max(image.width(), image.height()) > side;
        return image.isNull() ? image
                              : image.scaled(side, side, Qt::KeepAspectRatio,
                                             shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
    }
    QSvgRenderer drawing(file);
    if (!drawing.isValid() || drawing.defaultSize().isEmpty())
        return {};
    QImage image(drawing.defaultSize().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    return image;
}

QPixmap thumbnailOf(const QString& file, int side)
{
    if (file.isEmpty())
        return {};
    const QString key =
        QString("picture %1 %2 ").arg(side).arg(QFileInfo(file).lastModified().toMSecsSinceEpoch()) + file;
    QPixmap thumbnail;
    if (!QPixmapCache::find(key, &thumbnail)) {
        thumbnail = QPixmap::fromImage(readPicture(file, side));
        QPixmapCache::insert(key, thumbnail);
    }
    return thumbnail;
}

bool paintPicture(QPainter& painter, const QRectF& square, const QString& file)
{
    constexpr qreal paperSharpness = 3;
    const bool isPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    // In halves, so that zooming asks for few sizes.
    const qreal sharpness = isPixels ? std::ceil(painter.deviceTransform().m11() * 2) / 2 : paperSharpness;
    const QPixmap thumbnail = thumbnailOf(file, qRound(square.height() * sharpness));
    if (thumbnail.isNull())
        return false;
    QRectF target({}, QSizeF(thumbnail.size()).scaled(square.size(), Qt::KeepAspectRatio));
    target.moveCenter(square.center());
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(target, thumbnail, thumbnail.rect());
    painter.restore();
    return true;
}

} // namespace craftwright::charts
