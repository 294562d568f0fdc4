#include "importers/sheets/sources.h"

#include "engine/storage/files.h"
#include "engine/storage/json.h"
#include "engine/storage/merge_marks.h"
#include "engine/storage/transaction.h"
#include "engine/unreal/binary_save.h"
#include "engine/unreal/text_reader.h"

#include <QDir>

namespace craftwright::importers {
namespace {

Result<> readTagFile(std::string_view text, Sources& sources)
{
    constexpr std::string_view entryKey = "GameplayTagList";
    if (Result<> merged = storage::checkMerged(text); !merged)
        return merged;
    const std::size_t before = sources.tags.size();
    for (int number = 0; std::string_view line : split(text, '\n')) {
        ++number;
        line = trimmed(line);
        line.remove_prefix(line.starts_with('+') ? 1 : 0);
        if (!equalIgnoringCase(trimmed(line.substr(0, line.find('='))), entryKey))
            continue;
        const Result<Value> entry = unreal::parseBracketed(line.substr(line.find('=') + 1));
        const Value* tag = entry ? unreal::memberNamed(*entry, "Tag") : nullptr;
        if (!tag || !isValidTag(tag->text()))
            return Failure{entry ? "this entry has no valid Tag"
                                 : "this entry cannot be read: " + entry.error().message,
                           {},
                           number};
        const Value* comment = unreal::memberNamed(*entry, "DevComment");
        sources.tags.emplace_back(tag->text(), comment ? comment->text() : "");
    }
    if (sources.tags.size() == before && text.find("GameplayTagsList]") == std::string_view::npos)
        return Failure{"it holds no gameplay tags, recipes or items"};
    return Done();
}

Result<> readSource(const QString& path, const SheetMapping& mapping, Sources& sources)
{
    if (Result<> whole = storage::checkWhollyExported(path); !whole)
        return whole;
    const Result<std::string> bytes = storage::readFile(path);
    if (!bytes)
        return bytes.error();
    if (unreal::isBinarySave(*bytes))
        return Failure{"this is a save, and holds no recipes or items; save show lists one"};
    if (bytes->starts_with("\xD0\xCF\x11\xE0"))
        return Failure{"this is an .xls workbook, or one with a password; save it as a plain .xlsx or as CSV UTF-8"};
    if (bytes->starts_with("PK\3\4") || path.endsWith(".xlsx", Qt::CaseInsensitive)) {
        Result<std::vector<Grid>> sheets = parseXlsx(*bytes);
        if (!sheets)
            return sheets.error();
        for (Grid& sheet : *sheets)
            sources.grids.emplace_back(std::move(sheet)).file = path.toStdString();
        return Done();
    }
    const bool isJson = path.endsWith(".json", Qt::CaseInsensitive);
    if (const Result<> fits = isJson ? Done() : checkCsvSize(*bytes); !fits)
        return fits.error();
    const Result<std::string> text = decodedText(*bytes, mapping.encoding);
    if (!text)
        return text.error();
    if (path.endsWith(".ini", Qt::CaseInsensitive))
        return readTagFile(*text, sources);
    if (path.endsWith("manifest.json") && text->find(R"("generator": "Craftwright")") != std::string::npos)
        return Done();
    Result<Grid> grid = isJson ? parseDataTableJson(*text) : parseCsv(*text);
    if (const Result<> merged = grid ? Done() : storage::checkMerged(*text); !grid)
        return merged ? grid.error() : merged.error();
    for (const Row& row : grid->rows) {
        if (storage::isMergeMark(row[0].value.text()))
            return storage::unfinishedMergeAt(row.line);
    }
    grid->file = path.toStdString();
    grid->isDataTable |= mapping.dataTables || (!grid->rows.empty() && grid->rows.front()[0].text() == "---");
    sources.grids.push_back(std::move(*grid));
    return Done();
}

} // namespace

Result<Sources> readSources(const QStringList& paths, const SheetMapping& mapping)
{
    Sources sources;
    for (const QString& path : paths) {
        QStringList files{path};
        if (QFileInfo(path).isDir()) {
            files = QDir(path).entryList({"*.csv", "*.tsv", "*.xlsx"}, QDir::Files, QDir::Name);
            // Excel's lock files.
            files.removeIf([](const QString& file) { return file.startsWith("~$"); });
            for (QString& file : files)
                file = QDir(path).filePath(file);
        }
        if (files.isEmpty())
            return storage::fileFailure(path, "this folder has no .csv, .tsv or .xlsx files");
        for (const QString& file : files) {
            if (const Result<> read = readSource(file, mapping, sources); !read)
                return Failure{read.error().message, file.toStdString(), read.error().line, read.error().column,
                               read.error().reason};
        }
    }
    return sources;
}

} // namespace craftwright::importers
