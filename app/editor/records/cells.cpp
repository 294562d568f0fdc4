#include "app/editor/records/cells.h"

#include "app/charts/wording.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "engine/model/fields/number_text.h"

namespace craftwright::editor {

Value GridCell::effectiveValue() const
{
    return document.reader(kind).valueOf(record, column);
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
    // A value of the wrong type is there to be typed over.
    const bool isMisfit = value && !column.type().accepts(*value);
    return isWritable() && fitsOneLine(column.type(), value && !isMisfit ? &*value : nullptr, document.vocabulary());
}

bool GridCell::isWritable() const
{
    return !column.is("id") && !column.isComputed();
}

QString GridCell::shownText() const
{
    if (column.is("name"))
        return document.nameOf(ref()).simplified();
    if (column.isComputed() && column.isNumeric()) {
        const Value figure = effectiveValue();
        return figure.isNull()
                   ? QString()
                   : toQt(column.isOwn() ? resultText(figure.number()) : charts::roundedText(figure.number()));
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
    if (lines.isEmpty() && column.isComputed() && effectiveValue().isNull())
        lines.append(column.isOwn() ? "No result: the formula reads a value that this lacks, or divides by zero."
                     : document.economy().appraisal() ? ""
                                                      : "Not known until the errors that bear on it are mended.");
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
