#include "engine/storage/pictures.h"

#include "engine/storage/files.h"

#include <QDir>

namespace craftwright::storage {
namespace {

struct PictureUse {
    RecordRef record;
    FieldPath field;
    PicturePath picture;
    /// Null for a map.
    const Record* holder = nullptr;
};

std::vector<PictureUse> pictureUsesIn(const Project& project)
{
    std::vector<PictureUse> uses;
    const std::vector<LevelMap>& maps = project.head.settings.maps;
    for (std::size_t position = 0; position < maps.size(); ++position)
        uses.push_back({{}, FieldPath("settings") / "maps" / position / "picture", maps[position].picture});
    for (const RecordKind kind : listedKinds) {
        for (const RecordPtr& record : project.records(kind)) {
            if (record->picture)
                uses.push_back({{kind, record->id}, "picture", *record->picture, record.get()});
        }
    }
    std::erase_if(uses, [](const PictureUse& use) { return use.picture.empty(); });
    return uses;
}

} // namespace

const QStringList& pictureSuffixes()
{
    static const QStringList suffixes{"png", "svg", "jpg", "jpeg", "bmp", "gif"};
    return suffixes;
}

QString pictureFile(const QString& folder, const PicturePath& picture)
{
    return QDir::cleanPath(QDir(folder).filePath(QString::fromStdString(picture.text()).replace('\\', '/')));
}

PicturePath picturePathFor(const QString& folder, const QString& file)
{
    const bool hasWayThere = !folder.isEmpty() && folder.startsWith(':') == file.startsWith(':');
    return PicturePath((hasWayThere ? QDir(folder).relativeFilePath(file) : file).toStdString());
}

Diagnostics checkPictures(const Project& project, const QString& folder)
{
    constexpr std::string_view code = "missing-picture";
    Diagnostics warnings;
    for (const PictureUse& use : pictureUsesIn(project)) {
        const QFileInfo file(pictureFile(folder, use.picture));
        const bool canBeShown = pictureSuffixes().contains(file.suffix(), Qt::CaseInsensitive);
        if ((canBeShown && file.isFile()) || (use.holder && std::ranges::count(use.holder->allow, code) > 0))
            continue;
        const std::string cause = canBeShown ? "there is no file " + inQuotes(use.picture.text())
                                             : inQuotes(use.picture.text()) + " is no PNG, SVG, JPEG, BMP or GIF file";
        std::string place =
            use.holder ? std::string(kindName(use.record.kind)) + ' ' + inQuotes(use.record.id.text()) : "project, map";
        place.front() += 'A' - 'a';
        warnings.push_back({.code = code,
                            .severity = Severity::Warning,
                            .record = use.record,
                            .field = use.field,
                            .message = place.append(", picture: ").append(cause) + '.',
                            .cause = cause});
    }
    return warnings;
}

Result<std::vector<Edit>> takePicturesAlong(const Project& project, const QString& from, const QString& to)
{
    std::vector<Edit> edits;
    for (const PictureUse& use : pictureUsesIn(project)) {
        const QString source = pictureFile(from, use.picture);
        const QString target = pictureFile(to, use.picture);
        if (from.isEmpty() || !source.startsWith(QDir::cleanPath(from) + '/')) {
            edits.emplace_back(SetField{use.record, use.field, picturePathFor(to, source).text()});
        } else if (QFileInfo(source).isFile() && !QFileInfo::exists(target)) {
            const Result<std::string> bytes = readFile(source);
            if (const Result<> copied = bytes ? writeFile(target, *bytes) : bytes.error(); !copied)
                return copied.error();
        }
    }
    return edits;
}

} // namespace craftwright::storage
