#include "app/editor/areas/map_picture.h"

#include "app/charts/pictures.h"
#include "engine/storage/pictures.h"

#include <QLineF>

namespace craftwright::editor {

const LevelMap* mapOf(const Project& project, std::string_view level)
{
    const std::vector<LevelMap>& maps = project.head.settings.maps;
    const auto found =
        std::ranges::find_if(maps, [&](const LevelMap& map) { return equalIgnoringCase(map.level, level); });
    return found == maps.end() ? nullptr : &*found;
}

QImage readMapPicture(const QString& file)
{
    constexpr int side = 2560;
    return charts::readPicture(file, side);
}

QTransform toWorld(const LevelMap& map, int pixelsAcross)
{
    const double scale = map.width.value / pixelsAcross;
    return QTransform::fromTranslate(map.corner.x, map.corner.y).rotate(map.yaw.value).scale(scale, scale);
}

LevelMap placedBy(LevelMap map, int pixelsAcross, const QLineF& onPicture, const QLineF& inWorld)
{
    const auto toTenths = [](double number) { return (std::round(number * 10) / 10) + 0.0; };
    // Qt's angles run against the clock.
    map.yaw = {(std::round(std::remainder(onPicture.angle() - inWorld.angle(), 360) * 1000) / 1000) + 0.0};
    map.width = {toTenths(pixelsAcross * inWorld.length() / onPicture.length())};
    map.corner = {};
    const QPointF corner = inWorld.p1() - toWorld(map, pixelsAcross).map(onPicture.p1());
    map.corner = {toTenths(corner.x()), toTenths(corner.y())};
    return map;
}

void MapPicture::follow(const Document& document, std::string_view level)
{
    const LevelMap* map = mapOf(document.project(), level);
    const QString wanted =
        map && map->width.value > 0 ? storage::pictureFile(document.pictureFolder(), map->picture) : QString();
    if (std::exchange(file, wanted) != wanted)
        image = readMapPicture(wanted);
    toWorld = image.isNull() ? QTransform() : editor::toWorld(*map, image.width());
}

} // namespace craftwright::editor
