#include "app/editor/records/record_table.h"

#include "app/editor/document/typed_edits.h"
#include "app/editor/style/theme.h"
#include "app/editor/text/qt_text.h"

#include <QCollator>

namespace craftwright::editor {
namespace {

QString headerTipOf(const Column& column)
{
    if (column.source == Column::Source::Loose)
        return "It has no type, so nothing checks its values. Right-click to give it one.";
    if (column.source == Column::Source::Stat)
        return "A stat: a number that every unit has, and that the rules can read.";
    return (toQt(column.field->help) + (column.field->formula.empty() ? "" : "\n= " + toQt(column.field->formula)))
        .trimmed();
}

} // namespace

RecordTable::RecordTable(Document& document, RecordKind kind, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_kind(kind)
{
    connect(&document, &Document::replaced, this, &RecordTable::startOver);
    connect(&document, &Document::changed, this, &RecordTable::follow);
    connect(&document, &Document::problemsChanged, this, &RecordTable::repaintAll);
    startOver();
}

GridCell RecordTable::cellAt(const QModelIndex& cell) const
{
    return {m_document, m_kind, recordAt(cell.row()), columnAt(cell.column())};
}

int RecordTable::rowOf(const RecordRef& record) const
{
    const auto row = std::ranges::find(m_rows, m_document.project().find(record), &RecordPtr::get);
    return row == m_rows.end() ? -1 : static_cast<int>(row - m_rows.begin());
}

int RecordTable::columnOf(const FieldPath& field) const
{
    int closest = -1;
    for (int column = 0; column < columnCount(); ++column) {
        if (field.startsWith(columnAt(column).path()) && (closest < 0 || !columnAt(column).entry.empty()))
            closest = column;
    }
    return closest;
}

void RecordTable::addStatColumn(const std::string& stat)
{
    m_addedStats.push_back(stat);
    renewColumns();
}

void RecordTable::renewColumns()
{
    const std::string sortKey = m_sortColumn < columnCount() ? columnAt(m_sortColumn).key() : "";
    beginResetModel();
    m_rows.clear();
    m_query = {};
    m_columns = gridColumnsOf(m_document.project(), m_kind);
    m_schema = m_document.project().schema;
    m_columnKeys = {};
    for (const Column& column : m_columns)
        m_columnKeys.insert(column.key(), true);
    for (const std::string& stat : m_addedStats) {
        if (m_columnKeys.insert(report::statColumn(stat).key(), true))
            m_columns.push_back(report::statColumn(stat));
    }
    endResetModel();
    const Column* sorted = findColumn(m_columns, sortKey);
    m_sortColumn = sorted ? static_cast<int>(sorted - m_columns.data()) : 0;
    std::ignore = readQuery(); // One that names a column which is gone keeps every row.
    resort();
    Q_EMIT columnsRenewed();
}

Result<> RecordTable::narrow(const QString& query, Filter filter)
{
    m_queryText = query;
    m_filter = std::move(filter);
    Result<> read = readQuery();
    refilter();
    return read;
}

Result<> RecordTable::readQuery()
{
    const Result<report::Query> query = report::parseQuery(m_queryText.toStdString(), m_columns);
    m_query = query ? *query : report::Query();
    m_words = toQt(m_query.words).toCaseFolded().split(' ', Qt::SkipEmptyParts);
    return query ? Result<>(Done()) : query.error();
}

Result<> RecordTable::type(const QModelIndexList& cells, const QString& text)
{
    TypedEdits typed(m_document);
    for (const QModelIndex& index : cells) {
        const GridCell cell = cellAt(index);
        if (cell.column.is("id"))
            return Failure{"an id changes only by Rename, which updates what refers to it"};
        if (!cell.isWritable())
            continue;
        const RecordRef ref = cell.ref();
        const Result<> done = cells.size() == 1
                                  ? typeInto(m_document, ref, cell.column.path(), text.toStdString())
                                  : typed.type(ref, cell.content(), cell.column.path(), text.toStdString());
        if (!done)
            return refusalIn(cellAt(index), done.error());
    }
    return m_document.apply("change " + counted(static_cast<std::size_t>(cells.size()), "cell"), typed.take());
}

int RecordTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RecordTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RecordTable::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const GridCell cell = cellAt(index);
    const bool isFlag =
        cell.column.type().shape == Shape::Flag && (!cell.column.isOwn() || !cell.effectiveValue().isText());
    switch (role) {
    case Qt::DisplayRole:
        return isFlag ? QString() : cell.shownText();
    case Qt::EditRole:
        return cell.typedText();
    case Qt::CheckStateRole:
        return isFlag ? QVariant(cell.effectiveValue().flag() ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (cell.column.isNumeric() ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ForegroundRole:
        if (cell.column.isComputed())
            return !cell.column.isOwn() && cell.effectiveValue().number() < 0 ? theme().error : theme().muted;
        return cell.record.draft || (!cell.column.is("name") && !cell.column.valueIn(cell.record)) ? theme().faint
                                                                                                   : theme().text;
    case Qt::ToolTipRole:
        return cell.tip();
    case pictureRole:
        return m_document.pictureOf({m_kind, cell.record.id});
    case formulaRole:
        return !cell.formulas().empty();
    case severityRole: {
        const auto problems = cell.problems();
        return problems.empty() ? QVariant() : static_cast<int>(problems.front()->severity);
    }
    default:
        return {};
    }
}

QVariant RecordTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (section < 0 || section >= columnCount())
        return {};
    const Column& column = columnAt(section);
    if (role == Qt::ToolTipRole)
        return plainTip(headerTipOf(column));
    if (role == Qt::FontRole && column.source == Column::Source::Loose) {
        QFont slanted;
        slanted.setItalic(true);
        return slanted;
    }
    return role == Qt::DisplayRole ? toQt(headingOf(column)) : QVariant();
}

Qt::ItemFlags RecordTable::flags(const QModelIndex& cell) const
{
    if (!cell.isValid())
        return {};
    const Column& column = columnAt(cell.column());
    if (column.isComputed())
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
           (column.type().shape == Shape::Flag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool RecordTable::setData(const QModelIndex& cell, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole)
        return static_cast<bool>(type({cell}, value.toInt() == Qt::Checked ? "yes" : "no"));
    return role == Qt::EditRole && type({cell}, value.toString());
}

void RecordTable::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = std::max(column, 0);
    m_sortOrder = order;
    resort();
}

void RecordTable::startOver()
{
    m_search.cancel();
    discardInBackground(m_searchTexts);
    m_queryText.clear();
    m_filter = {};
    m_addedStats.clear();
    renewColumns();
}

bool RecordTable::lacksColumnFor(const Record& record) const
{
    return std::ranges::any_of(report::entryColumnsOf(m_schema, m_kind, record),
                               [this](const Column& column) { return !m_columnKeys.find(column.key()); });
}

void RecordTable::resort()
{
    struct Ranked {
        double number;
        QCollatorSortKey text;
        RecordPtr record;
    };
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    const Column& column = columnAt(m_sortColumn);
    std::vector<Ranked> ranked;
    for (const RecordPtr& record : m_document.project().records(m_kind)) {
        const GridCell cell{m_document, m_kind, *record, column};
        const Value value = column.isNumeric() || column.isOwn() ? cell.effectiveValue() : Value();
        const Choice* choice = column.type().findChoice(value.text());
        const double number = choice ? static_cast<double>(choice - column.type().choices.data() + 1) : value.number();
        ranked.push_back({number, collator.sortKey(column.isNumeric() ? QString() : cell.shownText()), record});
    }
    std::ranges::stable_sort(ranked, [this](const Ranked& a, const Ranked& b) {
        const auto& [low, high] = m_sortOrder == Qt::AscendingOrder ? std::tie(a, b) : std::tie(b, a);
        return low.number != high.number ? low.number < high.number : low.text < high.text;
    });
    m_sorted.clear();
    for (Ranked& entry : ranked)
        m_sorted.push_back(std::move(entry.record));
    refilter();
}

void RecordTable::refilter()
{
    if (!m_words.isEmpty() && !m_searchTexts) {
        if (m_search.isRunning())
            return;
        m_search.start([project = m_document.project(),
                        kind = m_kind](const std::stop_token& stop) { return SearchTexts(project, kind, stop); },
                       [this](SearchTexts texts) {
                           m_searchTexts = std::move(texts);
                           refilter();
                       });
        return;
    }
    beginResetModel();
    m_rows.clear();
    const report::ColumnReader reader = m_document.reader(m_kind);
    std::ranges::copy_if(m_sorted, std::back_inserter(m_rows), [&](const RecordPtr& record) {
        return (m_words.isEmpty() || m_searchTexts->holdsAll(*record, m_words)) && (!m_filter || m_filter(*record)) &&
               m_query.passes(reader, *record);
    });
    endResetModel();
}

void RecordTable::follow(const Change& change)
{
    const bool wasSearching = m_search.isRunning();
    m_search.cancel();
    discardInBackground(m_searchTexts);
    std::vector<const RecordChange*> steps;
    std::size_t comingOrGoing = 0;
    bool needsColumns = &m_schema.type(m_kind) != &m_document.project().schema.type(m_kind);
    for (const RecordChange& step : change.records) {
        if (step.kind != m_kind)
            continue;
        steps.push_back(&step);
        comingOrGoing += step.before && step.after ? 0U : 1U;
        needsColumns = needsColumns || (step.after && lacksColumnFor(*step.after));
    }
    if (needsColumns) {
        renewColumns();
        return;
    }
    constexpr std::size_t mostFollowed = 200;
    if (comingOrGoing > mostFollowed || (m_sorted.empty() && comingOrGoing > 1)) {
        beginResetModel();
        m_rows.clear();
        endResetModel();
        resort();
        return;
    }
    // Each run of replacements takes one pass over the rows, however long it is.
    std::unordered_map<const Record*, RecordPtr> successors;
    const auto replace = [&] {
        for (std::vector<RecordPtr>* list : {&m_sorted, &m_rows}) {
            for (RecordPtr& record : successors.empty() ? std::span<RecordPtr>() : std::span(*list)) {
                for (auto next = successors.find(record.get()); next != successors.end();
                     next = successors.find(record.get()))
                    record = next->second;
            }
        }
        successors.clear();
    };
    for (const RecordChange* step : steps) {
        if (step->before && step->after) {
            successors[step->before.get()] = step->after;
        } else {
            replace();
            followOne(*step);
        }
    }
    replace();
    if (wasSearching)
        refilter();
    // A cell may show the name of any other record.
    repaintAll();
}

/// For a record that comes or goes.
void RecordTable::followOne(const RecordChange& step)
{
    const auto position = std::ranges::find(m_rows, step.before);
    const int row = static_cast<int>(position - m_rows.begin());
    if (step.after) {
        m_sorted.push_back(step.after);
        beginInsertRows({}, row, row);
        m_rows.push_back(step.after);
        endInsertRows();
        return;
    }
    std::erase(m_sorted, step.before);
    if (position != m_rows.end()) {
        beginRemoveRows({}, row, row);
        m_rows.erase(position);
        endRemoveRows();
    }
}

void RecordTable::repaintAll()
{
    if (!m_rows.empty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

Failure refusalIn(const GridCell& cell, const Failure& cause)
{
    return {cell.column.label() + " of " + cell.document.nameOf(cell.ref()).toStdString() + ": " + cause.message};
}

} // namespace craftwright::editor
