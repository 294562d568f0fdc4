#include "app/editor/pictures/picture_matching.h"

#include "app/editor/pictures/picture_picker.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/file_dialogs.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/waiting.h"
#include "engine/model/base/asset_name.h"
#include "engine/storage/pictures.h"

#include <QDir>
#include <QRegularExpression>
#include <QTreeWidget>

#include <set>

namespace craftwright::editor {
namespace {

/// Takes off the first or the last word, wherever it is the one that most names have there. False if there is none.
bool dropCommonWord(std::vector<QStringList>& names, bool isFirst)
{
    const auto endOf = [isFirst](const QStringList& words) {
        return (isFirst ? words.front() : words.back()).toCaseFolded();
    };
    std::map<QString, std::size_t> uses;
    for (const QStringList& words : names) {
        if (words.size() > 1)
            ++uses[endOf(words)];
    }
    const auto common = std::ranges::max_element(uses, {}, &std::pair<const QString, std::size_t>::second);
    if (common == uses.end() || common->second < 2 || common->second * 2 <= names.size())
        return false;
    for (QStringList& words : names) {
        if (words.size() > 1 && endOf(words) == common->first)
            isFirst ? words.removeFirst() : words.removeLast();
    }
    return true;
}

} // namespace

std::vector<PictureMatch> matchPictures(const RecordIndex& index, RecordKind kind, const QStringList& files)
{
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    std::vector<QStringList> names;
    for (const QString& file : files)
        names.push_back(QFileInfo(file).completeBaseName().split(gap, Qt::SkipEmptyParts));
    const auto& records = index.project().records(kind);
    std::map<std::size_t, QString> found;
    // A file that a record has by its longer name goes to no other by a shorter one.
    std::set<QString> taken;
    do {
        NameMap<QString> byName;
        for (qsizetype file = 0; file < files.size(); ++file) {
            if (!taken.contains(files[file]))
                byName.insert(plainKey(names[static_cast<std::size_t>(file)].join("").toStdString()), files[file]);
        }
        for (std::size_t position = 0; position < records.size(); ++position) {
            const Record& record = *records[position];
            for (const std::string& name : {record.id.text(), record.name, assetNameOf(record)}) {
                const QString* file = plainKey(name).empty() ? nullptr : byName.find(plainKey(name));
                if (file && found.try_emplace(position, *file).second)
                    taken.insert(*file);
            }
        }
    } while (dropCommonWord(names, true) || dropCommonWord(names, false));
    std::vector<PictureMatch> matches;
    matches.reserve(found.size());
    for (const auto& [position, file] : found)
        matches.push_back({index.refAt(kind, position), file});
    return matches;
}

void matchPicturesWithDialog(QWidget* parent, Document& document, RecordKind kind)
{
    const QString folder = askForFolder(parent, "Match pictures from a folder", document.store().folder());
    const auto files = folder.isEmpty() ? std::nullopt
                                        : resultUnlessCancelled(parent, "Looking for pictures…",
                                                                [folder] { return picturesIn(folder); });
    if (!files)
        return;
    const std::vector<PictureMatch> matches = matchPictures(document.index(), kind, *files);
    const QString tally =
        QString("%1 of %2 found a picture among %3, by id or name.")
            .arg(groupedText(matches.size()), counted(document.project().records(kind).size(), kindName(kind)),
                 counted(static_cast<std::size_t>(files->size()), "file"));
    if (matches.empty()) {
        tell(parent, "No picture matches", tally + " Name a file like its record: iron_bar.png for Iron bar.");
        return;
    }
    Prompt prompt(parent, "Match pictures", tally + " Those that have one already keep it, unless you tick them.");
    QTreeWidget* list = boxedList({capitalised(kindName(kind)), "File"}, "Matches");
    list->setMinimumSize(620, 340);
    list->setColumnWidth(0, 260);
    list->setIconSize({22, 22});
    for (const auto& [record, file] : matches) {
        auto* line = new QTreeWidgetItem(list, {document.nameOf(record), QDir(folder).relativeFilePath(file)});
        line->setIcon(0, tileIcon(line->text(0), file));
        const bool hasOwn =
            document.index().find(kind, record.id.text())->picture && QFileInfo::exists(document.pictureOf(record));
        line->setCheckState(0, hasOwn ? Qt::Unchecked : Qt::Checked);
    }
    prompt.add(list);
    prompt.addAnswer("Use them");
    prompt.addCancel();
    if (prompt.exec() == 0)
        return;
    std::vector<Edit> edits;
    for (int row = 0; const auto& [record, file] : matches) {
        if (list->topLevelItem(row++)->checkState(0) == Qt::Checked)
            edits.emplace_back(
                SetField{record, "picture", storage::picturePathFor(document.pictureFolder(), file).text()});
    }
    tellIfFailed(parent, document.apply("match " + counted(edits.size(), "picture"), edits));
}

} // namespace craftwright::editor
