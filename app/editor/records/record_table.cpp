#include "app/editor/records/record_table.h"

#include "app/charts/wording.h"
#include "app/editor/document/record_edits.h"
#include "app/editor/records/columns.h"
#include "app/editor/records/computed_columns.h"
#include "app/editor/style/theme.h"
#include "app/editor/text/field_text.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"

#include <QCollator>
#include <QFont>

namespace craftwright::editor {
namespace {

bool isNumeric(const Field& field)
{
    return field.type->shape == Shape::Whole || field.type->shape == Shape::Number;
}

} // namespace

RecordTable::RecordTable(Document& document, RecordKind kind, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_kind(kind), m_columns(columnsOf(kind))
{
    connect(&document, &Document::replaced, this, [this] {
        m_searchTexts.clear();
        narrow({}, {});
    });
    connect(&document, &Document::changed, this, &RecordTable::follow);
    connect(&document, &Document::problemsChanged, this, &RecordTable::repaintAll);
    rebuild();
}

int RecordTable::rowOf(const RecordRef& record) const
{
    const auto row = std::ranges::find(m_rows, m_document.project().find(record), &RecordPtr::get);
    return row == m_rows.end() ? -1 : static_cast<int>(row - m_rows.begin());
}

int RecordTable::columnOf(const FieldPath& field) const
{
    const auto column = std::ranges::find_if(m_columns, [&](const Field* own) { return field.startsWith(own->key); });
    return column == m_columns.end() ? -1 : static_cast<int>(column - m_columns.begin());
}

void RecordTable::narrow(const QString& words, Filter filter)
{
    m_words = words.toCaseFolded().split(' ', Qt::SkipEmptyParts);
    m_filter = std::move(filter);
    rebuild();
}

bool RecordTable::isTypable(const QModelIndex& cell) const
{
    const Field& field = fieldAt(cell.column());
    const std::optional<Value> value = field.save(recordAt(cell.row()));
    return field.key != "id" && fitsOneLine(*field.type, value ? &*value : nullptr, m_document.vocabulary());
}

Result<> RecordTable::type(const std::vector<std::pair<QModelIndex, QString>>& entries)
{
    std::vector<SetField> wanted;
    for (const auto& [cell, text] : entries) {
        const Field& field = fieldAt(cell.column());
        if (field.key == "id")
            return Failure{"an id changes only by Rename, which updates what refers to it"};
        if (isComputed(field))
            continue;
        wanted.push_back({refAt(cell.row()), field.key});
        if (text.trimmed().isEmpty())
            continue;
        const Value previous = field.save(recordAt(cell.row())).value_or(Value());
        const auto value = parseText(*field.type, text.toStdString(), previous, m_document.vocabulary());
        if (!value)
            return Failure{std::string(field.label) + " of " + m_document.nameOf(wanted.back().record).toStdString() +
                           ": " + value.error().message};
        wanted.back().value = *value;
    }
    if (wanted.size() == 1)
        return setField(m_document, wanted.front());
    return m_document.apply("change " + counted(wanted.size(), "cell"), {wanted.begin(), wanted.end()});
}

int RecordTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RecordTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RecordTable::data(const QModelIndex& cell, int role) const
{
    if (!cell.isValid())
        return {};
    const Record& record = recordAt(cell.row());
    const Field& field = fieldAt(cell.column());
    const bool isFlag = field.type->shape == Shape::Flag;
    switch (role) {
    case Qt::DisplayRole:
        return isFlag ? QString() : cellText(record, field);
    case Qt::EditRole: {
        const auto value = isFlag ? effectiveValue(record, field) : field.save(record);
        return value ? toQt(editText(*field.type, *value, m_document.vocabulary())) : QString();
    }
    case Qt::CheckStateRole:
        return isFlag ? QVariant(effectiveValue(record, field).flag() ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (isNumeric(field) ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ForegroundRole:
        if (isComputed(field))
            return effectiveValue(record, field).number() < 0 ? theme().error : theme().muted;
        return record.draft || (field.key != "name" && !field.save(record)) ? theme().faint : theme().text;
    case Qt::ToolTipRole:
        return cellTip(cell);
    case severityRole: {
        const auto problems = problemsAt(cell);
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
    if (role == Qt::ToolTipRole)
        return plainTip(toQt(fieldAt(section).help));
    return role == Qt::DisplayRole ? toQt(labelWithUnit(fieldAt(section))) : QVariant();
}

Qt::ItemFlags RecordTable::flags(const QModelIndex& cell) const
{
    if (!cell.isValid())
        return {};
    if (isComputed(fieldAt(cell.column())))
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    const bool isFlag = fieldAt(cell.column()).type->shape == Shape::Flag;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (isFlag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool RecordTable::setData(const QModelIndex& cell, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole)
        return static_cast<bool>(type({{cell, value.toInt() == Qt::Checked ? "yes" : "no"}}));
    return role == Qt::EditRole && type({{cell, value.toString()}});
}

void RecordTable::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = std::max(column, 0);
    m_sortOrder = order;
    rebuild();
}

Value RecordTable::effectiveValue(const Record& record, const Field& field) const
{
    if (isComputed(field)) {
        const AppraisalPtr& appraisal = m_document.economy().appraisal();
        const std::optional<double> figure =
            appraisal ? computedValue(*appraisal, m_kind, record.id, field) : std::nullopt;
        return figure ? Value(*figure) : Value();
    }
    if (std::optional<Value> own = field.save(record))
        return std::move(*own);
    if (m_kind == RecordKind::Recipe && field.key == "duration")
        return static_cast<const Recipe&>(record).roundDuration().value;
    const Value inherited = m_document.inheritedBy({m_kind, record.id});
    return inherited.find(field.key) ? *inherited.find(field.key) : field.defaultValue;
}

QString RecordTable::cellText(const Record& record, const Field& field) const
{
    if (field.key == "name")
        return m_document.nameOf(m_document.refOf(m_kind, record)).simplified();
    if (isComputed(field)) {
        const Value figure = effectiveValue(record, field);
        return figure.isNull() ? QString() : toQt(charts::roundedText(figure.number()));
    }
    const auto misfit = std::ranges::find(record.unread, field.key, &Value::Member::key);
    const Value value = misfit == record.unread.end() ? effectiveValue(record, field) : misfit->value;
    return value.isNull() ? QString() : toQt(displayText(*field.type, value, m_document.vocabulary())).simplified();
}

QString RecordTable::cellTip(const QModelIndex& cell) const
{
    constexpr qsizetype longestTip = 600;
    QStringList lines;
    for (const Diagnostic* problem : problemsAt(cell))
        lines.append(toQt(problem->message));
    const Field& field = fieldAt(cell.column());
    if (lines.isEmpty() && field.type->shape != Shape::Flag && !isNumeric(field))
        lines.append(data(cell, field.key == "name" ? Qt::DisplayRole : Qt::EditRole).toString());
    return plainTip(lines.join('\n').left(longestTip));
}

std::vector<const Diagnostic*> RecordTable::problemsAt(const QModelIndex& cell) const
{
    auto problems = m_document.checks().problemsOf(refAt(cell.row()));
    if (const std::string_view key = fieldAt(cell.column()).key; key != "name")
        std::erase_if(problems, [&](const Diagnostic* problem) { return !problem->field.startsWith(key); });
    return problems;
}

bool RecordTable::holdsWords(const Record& record)
{
    if (m_words.isEmpty())
        return true;
    QString& text = m_searchTexts[&record];
    if (text.isEmpty()) {
        text = cellText(record, *m_columns.front());
        for (const Field* field : m_columns) {
            if (const auto value = field->type->shape == Shape::Flag ? std::nullopt : field->save(record))
                text += '\n' + toQt(editText(*field->type, *value, m_document.vocabulary()));
        }
        text = text.toCaseFolded();
    }
    return std::ranges::all_of(m_words, [&](const QString& word) { return text.contains(word); });
}

void RecordTable::rebuild()
{
    struct Ranked {
        double number;
        QCollatorSortKey text;
        RecordPtr record;
    };
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    const Field& field = fieldAt(m_sortColumn);
    std::vector<Ranked> ranked;
    for (const RecordPtr& record : m_document.project().records(m_kind)) {
        if ((m_filter && !m_filter(*record)) || !holdsWords(*record))
            continue;
        const double number = isNumeric(field) ? effectiveValue(*record, field).number() : 0;
        ranked.push_back({number, collator.sortKey(isNumeric(field) ? QString() : cellText(*record, field)), record});
    }
    std::ranges::stable_sort(ranked, [this](const Ranked& a, const Ranked& b) {
        const auto& [low, high] = m_sortOrder == Qt::AscendingOrder ? std::tie(a, b) : std::tie(b, a);
        return low.number != high.number ? low.number < high.number : low.text < high.text;
    });

    beginResetModel();
    m_rows.clear();
    for (Ranked& entry : ranked)
        m_rows.push_back(std::move(entry.record));
    endResetModel();
}

void RecordTable::follow(const Change& change)
{
    constexpr std::ptrdiff_t mostFollowed = 200;
    m_searchTexts.clear();
    if (std::ranges::count(change.records, m_kind, &RecordChange::kind) > mostFollowed) {
        rebuild();
        return;
    }
    for (const RecordChange& step : change.records) {
        const auto position = std::ranges::find(m_rows, step.before);
        const int row = static_cast<int>(position - m_rows.begin());
        if (step.kind != m_kind || (step.before && position == m_rows.end()))
            continue;
        if (!step.before) {
            beginInsertRows({}, row, row);
            m_rows.push_back(step.after);
            endInsertRows();
        } else if (!step.after) {
            beginRemoveRows({}, row, row);
            m_rows.erase(position);
            endRemoveRows();
        } else {
            *position = step.after;
        }
    }
    // A cell may show the name of any other record.
    repaintAll();
}

void RecordTable::repaintAll()
{
    if (!m_rows.empty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

} // namespace craftwright::editor
