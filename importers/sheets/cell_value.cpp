#include "importers/sheets/cell_value.h"

namespace craftwright::importers {
namespace {

Result<Value> singleValue(const Field& field, const Type& type, const Cell& cell, const NumberReader& numbers)
{
    const std::string text = cell.text();
    if (type.shape == Shape::Text)
        return Value(type.role == TextRole::Tag ? asTag(text)
                     : field.isProse && cell.value.isText()
                         ? QString::fromStdString(stripped(cell.value.text())).replace("\r\n", "\n").toStdString()
                         : text);
    Value value = text;
    if (const std::optional<bool> flag = flagIn(cell); flag && type.shape == Shape::Flag)
        value = *flag;
    if (const Choice* choice = type.findChoice(text))
        value = choice->key;
    if (type.shape == Shape::Number || type.shape == Shape::Whole) {
        const Result<double> number = numberIn(cell, type.unit, numbers);
        if (const Result<> fits = number ? checkBounds(field, *number) : number.error(); !fits)
            return fits.error();
        value = *number;
    }
    return type.accepts(value) ? Result<Value>(value) : Failure{inQuotes(text) + " is not " + type.describe()};
}

} // namespace

Result<> checkPlain(const Cell& cell)
{
    const std::string text = cell.text();
    if (cell.kind == Cell::Kind::Error || isSheetError(text))
        return Failure{"its formula gives the error " + text};
    if (cell.kind == Cell::Kind::Uncalculated)
        return Failure{"the file holds no result for the formula " + text +
                       "; open the workbook in a spreadsheet program and save it"};
    if (cell.kind == Cell::Kind::Date)
        return Failure{"the spreadsheet has made it the date " + text + "; format the cell as text and type it again"};
    if (cell.kind == Cell::Kind::HoursAndMinutes)
        return Failure{"the spreadsheet holds " + text +
                       " as hours and minutes, which may not be meant; type it with its unit, or as h:mm:ss"};
    return Done();
}

Result<double> numberIn(const Cell& cell, Unit unit, const NumberReader& numbers, double scale)
{
    if (const Result<> plain = checkPlain(cell); !plain)
        return plain.error();
    if (cell.value.isNumber())
        return scale == 1 ? cell.value.number() : withoutNoise(cell.value.number() * scale);
    return unit == Unit::Seconds ? numbers.time(cell.text(), scale) : numbers.number(cell.text());
}

Result<> checkBounds(const Field& field, double number)
{
    const Bounds& bounds = field.bounds;
    if (bounds.contains(number))
        return Done();
    return Failure{"the " + foldCase(field.label) + " must be " +
                   (number > bounds.max ? "at most " + formatNumber(bounds.max)
                                        : (bounds.excludesMin ? "above " : "at least ") + formatNumber(bounds.min)) +
                   ", not " + formatNumber(number)};
}

Result<Value> fieldValue(const Field& field, const Cell& cell, const LineSyntax& syntax)
{
    const Type& type = *field.type;
    if (const Result<> plain = checkPlain(cell); !plain)
        return plain.error();
    if (cell.isBlank() || (meansNothing(cell.text()) && !type.findChoice(cell.text()) &&
                           (type.shape != Shape::Text || type.role != TextRole::Plain)))
        return Value();
    if (!type.element)
        return singleValue(field, type, cell, syntax.numbers);

    const bool holdsLines = type.key || type.element->shape == Shape::Struct;
    const Result<Value::List> lines = holdsLines ? parseLines(cell.value, syntax) : Value::List();
    if (!lines)
        return lines.error();
    if (holdsLines && !type.key)
        return Value(*lines);
    Value whole;
    for (const Value& line : *lines) {
        const Value* name = line.find("item");
        const Value* count = line.find("count");
        if (!name)
            return Failure{"each entry must be a name and a number"};
        whole[name->text()] = count ? *count : 1;
    }
    NameMap<bool> seen;
    for (const std::string& entry : holdsLines ? std::vector<std::string>() : entriesOf(cell.value)) {
        const Result<Value> element = singleValue(field, *type.element, {entry}, syntax.numbers);
        if (!element)
            return element;
        if (seen.insert(entry, true))
            whole.editList().push_back(*element);
    }
    return whole;
}

Value extraValue(const Cell& cell, const NumberReader& numbers)
{
    if (cell.isBlank())
        return {};
    if (!cell.value.isText())
        return cell.value;
    const std::string text = stripped(cell.value.text());
    if (equalIgnoringCase(text, "true") || equalIgnoringCase(text, "false"))
        return equalIgnoringCase(text, "true");
    // Codes such as 007 stay text, as do those with more digits than a number keeps.
    constexpr std::size_t mostDigits = 15;
    const bool isCode =
        text.size() > mostDigits || (text.size() > 1 && text[0] == '0' && text[1] != '.' && text[1] != ',');
    const Result<double> number =
        isCode || text.find_first_not_of("-0123456789.,") != std::string::npos ? Failure() : numbers.number(text);
    return number ? Value(*number) : text;
}

std::string asTag(std::string_view text)
{
    std::vector<std::string> parts;
    for (const std::string_view typed : split(text, '.')) {
        std::string part(trimmed(typed));
        std::ranges::replace_if(part, [](char c) { return c != ' ' && !isValidTag({&c, 1}); }, '_');
        if (!part.empty())
            parts.push_back(std::move(part));
    }
    return parts.empty() ? "_" : join(parts, ".");
}

} // namespace craftwright::importers
