#include "engine/storage/includes.h"

#include <QRegularExpression>

#include <set>

namespace craftwright::storage {
namespace {

const QLatin1String anyFolders("**");

QStringList segmentsOf(std::string_view path)
{
    QStringList segments = QDir::cleanPath(QString::fromUtf8(path).replace('\\', '/')).split('/');
    if (segments.back() == anyFolders)
        segments << "*.json";
    return segments;
}

bool segmentMatches(const QString& segment, const QString& name)
{
    if (!hasWildcards(segment.toStdString()))
        return segment == name;
    const QString pattern = QRegularExpression::escape(segment).replace(QRegularExpression(R"((\\\*)+)"), ".*");
    const QRegularExpression expression(QRegularExpression::anchoredPattern(QString(pattern).replace("\\?", ".")),
                                        QRegularExpression::CaseInsensitiveOption);
    return (segment.startsWith('.') || !name.startsWith('.')) && expression.match(name).hasMatch();
}

/// Links to folders are not followed, since they may lead in a circle.
void addWithSubfolders(const QDir& root, const QString& folder, std::set<QString>& found)
{
    if (!found.insert(folder).second)
        return;
    for (const QString& name : QDir(root.filePath(folder)).entryList(QDir::Dirs | QDir::NoSymLinks)) {
        if (!name.startsWith('.'))
            addWithSubfolders(root, folder + '/' + name, found);
    }
}

} // namespace

bool hasWildcards(std::string_view glob)
{
    return glob.find_first_of("*?") != std::string_view::npos;
}

QStringList expandInclude(const QDir& folder, std::string_view glob)
{
    std::set<QString> reached{"."};
    for (const QString& segment : segmentsOf(glob)) {
        std::set<QString> next;
        for (const QString& path : reached) {
            if (segment == anyFolders) {
                addWithSubfolders(folder, path, next);
            } else if (!hasWildcards(segment.toStdString())) {
                next.insert(path + '/' + segment);
            } else {
                const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
                for (const QString& name : QDir(folder.filePath(path)).entryList(everything)) {
                    if (segmentMatches(segment, name))
                        next.insert(path + '/' + name);
                }
            }
        }
        reached = std::move(next);
    }
    QStringList files;
    for (const QString& path : reached) {
        if (QFileInfo(folder.filePath(path)).isFile())
            files << QDir::cleanPath(path);
    }
    return files;
}

bool includeMatches(std::string_view glob, std::string_view path)
{
    const QStringList names = segmentsOf(path);
    // How many of the names the segments so far can have matched.
    std::set<qsizetype> matched{0};
    for (const QString& segment : segmentsOf(glob)) {
        std::set<qsizetype> next;
        for (qsizetype count : matched) {
            if (segment == anyFolders) {
                next.insert(count);
                while (count < names.size() && !names[count].startsWith('.'))
                    next.insert(++count);
            } else if (count < names.size() && segmentMatches(segment, names[count])) {
                next.insert(count + 1);
            }
        }
        matched = std::move(next);
    }
    return matched.contains(names.size());
}

} // namespace craftwright::storage
