#include "importers/sheets/sheet_import.h"

#include "importers/sheets/draft_merge.h"
#include "importers/sheets/own_tables.h"
#include "importers/sheets/proposal.h"
#include "importers/sheets/sources.h"
#include "importers/sheets/table_reader.h"

#include <QDir>

#include <ranges>

namespace craftwright::importers {
namespace {

/// "3, 7 to 9"
std::string rowNumbers(const std::vector<const Row*>& rows)
{
    std::set<int> numbers;
    for (const Row* row : rows)
        numbers.insert(row->number);
    std::vector<std::string> runs;
    for (const int number : numbers) {
        if (!numbers.contains(number - 1))
            runs.push_back(std::to_string(number));
        else if (!numbers.contains(number + 1))
            runs.back() += " to " + std::to_string(number);
    }
    return (numbers.size() == 1 ? "row " : "rows ") + join(runs, ", ");
}

TablePreview previewOf(const SheetTable& table)
{
    constexpr std::size_t shownRows = 100;
    TablePreview preview{.file = table.grid->file,
                         .sheet = table.grid->sheet,
                         .label = table.label(),
                         .holds = table.holds,
                         .rowCount = table.rows.size()};
    for (const SheetColumn& column : table.columns)
        preview.columns.push_back(
            {column.key, columnLetters(column.index), column.role, static_cast<int>(column.index + 1)});
    for (const Row* row : table.rows | std::views::take(shownRows)) {
        TablePreview::Row& shown = preview.rows.emplace_back(TablePreview::Row{row->number, row->line});
        for (const SheetColumn& column : table.columns)
            shown.cells.push_back((*row)[column.index].text());
    }
    return preview;
}

class SheetImport {
public:
    SheetImport(const Project& into, const ImportOptions& options)
        : m_into(into), m_given(options.mapping), m_merger(into, options)
    {
        m_reading.declare(into.head.settings.fields);
        for (const Item& item : into.all<Item>()) {
            m_knownItems.insert(item.id.text(), true);
            m_knownItems.insert(item.name, true);
        }
    }
    SheetImport(const SheetImport&) = delete;
    SheetImport& operator=(const SheetImport&) = delete;
    ~SheetImport() = default;

    Result<ImportPlan> plan(const QStringList& paths)
    {
        Result<Sources> sources = readSources(paths, m_given);
        if (!sources)
            return sources.error();
        if (const Result<> found = findAllTables(*sources); !found)
            return found.error();
        if (const Result<> proposed = proposeAll(); !proposed)
            return Failure{proposed.error().message, paths.front().toStdString()};

        readOwnTables(m_ownTables, m_into, m_given.decimal, m_reading);
        for (const SheetTable& table : m_tables)
            read(table);
        for (const Grid& grid : sources->grids)
            noteHiddenRows(grid);
        addTags(sources->tags);
        if (m_reading.drafts.empty() && sources->tags.empty() && countOf(m_reading.diagnostics, Severity::Error) == 0) {
            m_reading.diagnostics.push_back(whyNothingIsRead(paths.front()));
        }
        if (countOf(m_reading.diagnostics, Severity::Error) == 0)
            mergeDrafts(m_reading, m_into, m_merger);
        return finish();
    }

private:
    Diagnostic whyNothingIsRead(const QString& file) const
    {
        Diagnostic why{.code = "nothing-to-import", .file = file.toStdString()};
        const auto leftOut = std::ranges::find(m_reading.diagnostics, rowLeftOut, &Diagnostic::code);
        if (leftOut != m_reading.diagnostics.end()) {
            why.message = "It gives no recipes or items, since every row is left out. " + leftOut->message;
        } else {
            why.message = "It holds no recipes or items that Craftwright recognises.";
            why.reason = reasons::nothingRecognised;
        }
        return why;
    }

    Result<> findAllTables(Sources& sources)
    {
        NameMap<bool> mapped;
        for (const TableMapping& table : m_given.tables) {
            for (const auto& [heading, role] : table.columns)
                mapped.insert(heading, true);
        }
        for (Grid& grid : sources.grids) {
            if (const std::optional<OwnTable> own = asOwnTable(grid)) {
                m_ownTables.push_back(*own);
                continue;
            }
            if (const Result<> unfolded = grid.isDataTable ? unfoldDataTable(grid) : Done(); !unfolded)
                return Failure{unfolded.error().message, grid.file, unfolded.error().line, unfolded.error().column};
            std::ranges::move(findTables(grid, mapped), std::back_inserter(m_tables));
        }
        return Done();
    }

    /// For each table, the part of the mapping that is about it.
    Result<std::vector<TableMapping>> matchMappings() const
    {
        std::vector<TableMapping> chosen(m_tables.size());
        std::vector<bool> isTaken(m_tables.size());
        for (const TableMapping& mapping : m_given.tables) {
            const auto lacks = [](const SheetTable& table, std::string_view heading) {
                return std::ranges::none_of(
                    table.columns, [&](const SheetColumn& column) { return equalIgnoringCase(column.key, heading); });
            };
            const auto fit = [&](std::size_t at) {
                const SheetTable& table = m_tables[at];
                const auto shared = std::ranges::count_if(
                    mapping.columns, [&](const auto& entry) { return !lacks(table, entry.first); });
                return std::tuple(!isTaken[at] && (shared > 0 || mapping.columns.empty()), shared,
                                  table.source() == mapping.sheet, -std::ssize(table.columns));
            };
            const std::size_t best =
                m_tables.empty() ? 0 : std::ranges::max(std::views::iota(std::size_t{0}, m_tables.size()), {}, fit);
            const bool isFound = best < m_tables.size() && std::get<0>(fit(best));
            const bool isHalfThere = isFound && std::get<1>(fit(best)) * 2 >= std::ssize(mapping.columns);
            // A mapping for several files serves one of them alone too.
            if (!isHalfThere && (m_given.tables.size() > m_tables.size() || mapping.holds == Holds::Nothing))
                continue;
            for (const auto& [heading, role] : mapping.columns) {
                if (!role.empty() && mapping.holds != Holds::Nothing &&
                    !findRole(mapping.holds.value_or(Holds::Recipes), role) &&
                    (mapping.holds || !findRole(Holds::Items, role)))
                    return Failure{"the mapping gives the column " + inQuotes(heading) + " the role " + inQuotes(role) +
                                   ", which such a table does not have"};
                if ((!isFound || lacks(m_tables[best], heading)) && role != keyOf(Role::Extra) &&
                    role != keyOf(Role::Ignore) && mapping.holds != Holds::Nothing)
                    return Failure{"the mapping needs a column " + inQuotes(heading) + ", which the sheet lacks"};
            }
            if (isFound) {
                chosen[best] = mapping;
                isTaken[best] = true;
            }
        }
        if (!m_given.tables.empty() && std::ranges::count(isTaken, true) == 0)
            return Failure{"no table here has the headings of the mapping"};
        return chosen;
    }

    Result<> proposeAll()
    {
        const Result<std::vector<TableMapping>> chosen = matchMappings();
        if (!chosen)
            return chosen.error();
        // The second time round, each table knows the names in the others.
        for (int round = 0; round < 2; ++round) {
            for (std::size_t at = 0; at < m_tables.size(); ++at)
                propose(m_tables[at], (*chosen)[at], m_isKnownItem, m_reading);
            for (const SheetTable& table : m_tables) {
                for (const SheetColumn& column : table.holds == Holds::Nothing || table.holds == Holds::Stations
                                                     ? std::span<const SheetColumn>()
                                                     : table.columns) {
                    const bool isOwnItem =
                        (column.is(Role::Id) || column.is(Role::Name)) && table.columnsAs(Role::Output).empty();
                    for (const Row* row : isOwnItem ? std::span(table.rows) : std::span<const Row* const>())
                        m_knownItems.insert((*row)[column.index].text(), true);
                }
            }
        }
        return Done();
    }

    void read(const SheetTable& table)
    {
        if (table.holds == Holds::Nothing) {
            m_reading.notes.push_back("Left out " + table.label() + ", which " +
                                      (table.grid->isHidden ? "is hidden." : "holds no recipes or items."));
            return;
        }
        if (!table.passedOver.empty())
            m_reading.notes.push_back(table.label() + ": passed over " + rowNumbers(table.passedOver) +
                                      " as titles or comments.");
        for (const Row* row : table.footers)
            m_reading.warn(rowLeftOut,
                           placeOf(*table.grid, *row, table.columns.front().index, table.columns.front().key),
                           "this row belongs to a summary, so it is left out");
        readTable(table, m_given.decimal, m_isKnownItem, m_reading);
    }

    void noteHiddenRows(const Grid& grid)
    {
        std::vector<const Row*> hidden;
        for (const Row& row : grid.rows) {
            if (row.isHidden && !grid.isHidden)
                hidden.push_back(&row);
        }
        if (!hidden.empty())
            m_reading.notes.push_back(grid.sheet + ": read " + rowNumbers(hidden) +
                                      ", which the sheet hides, like any other.");
    }

    void addTags(const std::vector<std::pair<std::string, std::string>>& tags)
    {
        if (tags.empty())
            return;
        std::map<Tag, std::string> all(m_into.head.settings.knownTags.begin(), m_into.head.settings.knownTags.end());
        for (const auto& [tag, comment] : tags)
            all[Tag(tag)] = comment;
        Value::Map known;
        for (const auto& [tag, comment] : all)
            known.push_back({tag.text(), comment});
        m_merger.setSetting("known_tags", std::move(known));
        m_reading.notes.push_back("Read " + countedText(tags.size(), "gameplay tag") +
                                  " into the known tags. A tag file holds no recipes or items.");
    }

    ImportPlan finish()
    {
        ImportPlan plan = m_merger.finish();
        plan.notes = std::move(m_reading.notes);
        plan.diagnostics.insert(plan.diagnostics.begin(), m_reading.diagnostics.begin(), m_reading.diagnostics.end());
        std::ranges::stable_sort(plan.diagnostics, std::greater(), &Diagnostic::severity);
        if (!plan.isSound())
            plan.edits.clear();
        plan.mapping = m_given;
        plan.mapping.tables.clear();
        for (const SheetTable& table : m_tables) {
            plan.tables.push_back(previewOf(table));
            std::vector<std::pair<std::string, std::string>> roles;
            for (const SheetColumn& column : table.columns)
                roles.emplace_back(column.key, column.role->key);
            plan.mapping.tables.push_back(
                {.sheet = table.source(), .holds = table.holds, .columns = Dictionary(std::move(roles))});
        }
        return plan;
    }

    const Project& m_into;
    const SheetMapping& m_given;
    RecordMerger m_merger;
    Reading m_reading;
    std::vector<OwnTable> m_ownTables;
    std::vector<SheetTable> m_tables;
    NameMap<bool> m_knownItems;
    std::function<bool(const std::string&)> m_isKnownItem = [this](const std::string& name) {
        return !name.empty() && m_knownItems.find(name);
    };
};

} // namespace

Result<ImportPlan> planSheetImport(const QStringList& sources, const Project& into, const ImportOptions& options)
{
    return SheetImport(into, options).plan(sources);
}

Result<ImportPlan> planDataTableImport(const QStringList& sources, const Project& into, const ImportOptions& options)
{
    ImportOptions keyed = options;
    keyed.mapping.dataTables = true;
    return planSheetImport(sources, into, keyed);
}

Result<SheetMapping> savedMapping(const Project& project, const std::string& name)
{
    std::vector<std::string> names;
    for (const auto& [own, content] : project.head.settings.mappings) {
        if (equalIgnoringCase(own, name))
            return mappingFrom(content);
        names.push_back(own);
    }
    return Failure{"there is no mapping or file " + inQuotes(name) +
                   (names.empty() ? "" : "; the project has " + join(names, ", "))};
}

Edit saveMapping(const std::string& name, SheetMapping mapping, const QStringList& sources, const QString& projectFile)
{
    mapping.sources.clear();
    for (const QString& source : sources) {
        const QString whole = QFileInfo(source).absoluteFilePath();
        mapping.sources.push_back(
            (projectFile.isEmpty() ? whole : QFileInfo(projectFile).absoluteDir().relativeFilePath(whole))
                .toStdString());
    }
    return SetField{{}, FieldPath("settings") / "mappings" / name, toValue(mapping)};
}

QStringList sourcesOf(const SheetMapping& mapping, const QString& projectFile)
{
    QStringList paths;
    for (const std::string& source : mapping.sources)
        paths << QDir::cleanPath(QFileInfo(projectFile).dir().filePath(QString::fromStdString(source)));
    return paths;
}

} // namespace craftwright::importers
