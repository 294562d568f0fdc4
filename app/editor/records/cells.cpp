#include "app/editor/records/cells.h"

#include "app/charts/wording.h"
#include "app/editor/records/computed_columns.h"
#include "app/editor/text/number_text.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"

namespace craftwright::editor {

Value GridCell::effectiveValue() const
{
    if (isComputed(*column.field)) {
        const AppraisalPtr& appraisal = document.economy().appraisal();
        const auto figure = appraisal ? computedValue(*appraisal, kind, record.id, *column.field) : std::nullopt;
        return figure ? Value(*figure) : Value();
    }
    if (std::optional<Value> own = column.valueIn(record); own || !column.extraKey.empty())
        return std::move(own).value_or(Value());
    if (kind == RecordKind::Recipe && column.is("duration"))
        return static_cast<const Recipe&>(record).roundDuration().value;
    const Value inherited = document.inheritedBy({kind, record.id});
    return inherited.find(column.field->key) ? *inherited.find(column.field->key) : column.field->defaultValue;
}

std::vector<Formula> GridCell::formulas() const
{
    std::vector<Formula> all =
        record.formulas.empty() ? std::vector<Formula>() : formulasIn(kind, content(), document.project().schema);
    std::erase_if(all, [&](const Formula& formula) {
        return !formula.field.startsWith(column.path()) &&
               !(column.is("duration") && formula.field.startsWith("stages"));
    });
    return all;
}

bool GridCell::isTypable() const
{
    const std::optional<Value> value = column.valueIn(record);
    return isWritable() && fitsOneLine(column.type(), value ? &*value : nullptr, document.vocabulary());
}

bool GridCell::isWritable() const
{
    return !column.is("id") && !isComputed(*column.field);
}

QString GridCell::shownText() const
{
    if (column.is("name"))
        return document.nameOf(ref()).simplified();
    if (isComputed(*column.field)) {
        const Value figure = effectiveValue();
        return figure.isNull() ? QString() : toQt(charts::roundedText(figure.number()));
    }
    const auto misfit = std::ranges::find_if(record.unread, [&](const auto& member) { return column.is(member.key); });
    const Value value = misfit == record.unread.end() ? effectiveValue() : misfit->value;
    return value.isNull() ? QString() : toQt(displayText(column.type(), value, document.vocabulary())).simplified();
}

QString GridCell::typedText() const
{
    if (const auto tied = formulas(); tied.size() == 1 && tied.front().field == column.path())
        return '=' + toQt(tied.front().expression);
    const auto value = column.type().shape == Shape::Flag ? effectiveValue() : column.valueIn(record);
    return value ? toQt(editText(column.type(), *value, document.vocabulary())) : QString();
}

QString GridCell::copiedText() const
{
    if (column.is("name"))
        return document.nameOf(ref());
    const Value value = effectiveValue();
    if (value.isNumber())
        return toQt(bareNumberText(value, column.type().unit));
    return value.isNull() ? QString() : toQt(editText(column.type(), value, document.vocabulary()));
}

QString GridCell::tip() const
{
    constexpr qsizetype longestTip = 600;
    QStringList lines;
    for (const Diagnostic* problem : problems())
        lines.append(toQt(problem->message));
    if (lines.isEmpty() && column.type().shape != Shape::Flag && !column.isNumeric())
        lines.append(column.is("name") ? shownText() : typedText());
    for (const Formula& formula : formulas())
        lines.append(toQt(placeText(document.project().schema.type(kind), formula.field) + " = " + formula.expression));
    return plainTip(lines.join('\n').left(longestTip));
}

std::vector<const Diagnostic*> GridCell::problems() const
{
    auto found = document.checks().problemsOf(ref());
    if (!column.is("name"))
        std::erase_if(found, [&](const Diagnostic* problem) { return !problem->field.startsWith(column.path()); });
    return found;
}

} // namespace craftwright::editor
