#include "app/editor/document/typed_edits.h"

#include "app/editor/document/record_edits.h"
#include "app/editor/text/field_text.h"
#include "app/editor/text/value_text.h"
#include "engine/model/fields/number_text.h"
#include "engine/model/fields/value_path.h"

#include <cmath>

namespace craftwright::editor {
namespace {

/// In a column of no type, "/Game/Axe" is text; "*1.5" never is.
bool takesArithmetic(const Type& type, const Value* present, const Arithmetic& wanted, const Parameters& parameters)
{
    if (type.shape == Shape::Any)
        return (present ? present->isNumber() : wanted.operation == '=') || evaluate(wanted.operand, parameters);
    const Type& inner = type.innermost();
    return holdsNumber(inner) || (type.element && inner.shape == Shape::Struct && inner.table().find("count"));
}

/// The numbers that arithmetic on a place changes. Tools are not used up, so their counts stay; of an offer, it is the
/// prices.
void collectNumbers(const Type& root, const Value& content, const FieldPath& field, std::vector<FieldPath>& numbers)
{
    const Type& type = *placeAt(root, field)->type;
    const Value* value = valueAt(content, field);
    if (field == "duration" && content.find("stages")) {
        for (std::size_t stage = 0; stage < content.find("stages")->list().size(); ++stage)
            numbers.push_back(FieldPath("stages") / stage / "duration");
    } else if (holdsNumber(type) || type.shape == Shape::Any) {
        numbers.push_back(field);
    } else if (value && type.table == &VendorOffer::table) {
        for (const std::string_view price : {"buy", "sell"}) {
            if (value->find(price))
                numbers.push_back(field / price);
        }
    } else if (value && type.shape == Shape::Struct && !value->find("tool")) {
        collectNumbers(root, content, field / (value->find("any_of") ? "any_of" : "count"), numbers);
        if (value->find("max_count") && type.table().find("max_count"))
            numbers.push_back(field / "max_count");
    } else if (value && type.element && type.accepts(*value)) {
        for (std::size_t index = 0; index < value->list().size(); ++index)
            collectNumbers(root, content, field / index, numbers);
        for (const Value::Member& entry : value->map())
            collectNumbers(root, content, field / entry.key, numbers);
    }
}

/// In brackets, unless it is one name or number, or a product that may stand at the left of any operator.
std::string enclosed(const std::string& expression, std::string_view harmless)
{
    const auto isSafe = [&](char c) {
        return isParameterName(std::string("a") + c) || c == ' ' || harmless.find(c) != std::string_view::npos;
    };
    return std::ranges::all_of(expression, isSafe) ? expression : '(' + expression + ')';
}

} // namespace

Result<> TypedEdits::type(const RecordRef& record, const Value& content, const FieldPath& field, std::string_view text)
{
    const Type& type = typeForPeople(m_document.project().schema.type(record.kind), content, field);
    const Value* present = valueAt(content, field);
    if (trimmed(text).empty()) {
        m_edits.emplace_back(SetField{record, field});
        return Done();
    }
    if (const auto wanted = arithmeticIn(text);
        wanted && takesArithmetic(type, present, *wanted, m_document.project().head.settings.parameters))
        return calculate(record, content, field, *wanted);
    auto value = parseText(type, text, present ? *present : Value(), m_document.vocabulary());
    if (!value)
        return value.error();
    m_edits.emplace_back(SetField{record, field, std::move(*value)});
    return Done();
}

Result<> TypedEdits::calculate(const RecordRef& record, const Value& content, const FieldPath& field,
                               const Arithmetic& wanted)
{
    std::vector<FieldPath> numbers;
    collectNumbers(m_document.project().schema.type(record.kind), content, field, numbers);
    if (wanted.operation == '=' && numbers != std::vector{field})
        return Failure{"this holds several numbers; give each its formula in the form, or scale them all, as with *2"};
    for (const FieldPath& number : numbers) {
        if (auto done = calculateOne(record, content, number, wanted); !done)
            return done;
    }
    return Done();
}

void TypedEdits::copy(const RecordRef& record, const Value& content, const FieldPath& field, const Value& source)
{
    for (const Formula& formula : formulasIn(record.kind, content, m_document.project().schema)) {
        if (formula.field.startsWith(field))
            m_edits.emplace_back(SetField{record, FieldPath("formulas") / formula.key});
    }
    const Value* value = valueAt(source, field);
    m_edits.emplace_back(SetField{record, field, value ? std::optional(*value) : std::nullopt});
    for (const Formula& formula : formulasIn(record.kind, source, m_document.project().schema)) {
        if (formula.field.startsWith(field))
            m_edits.emplace_back(SetField{record, FieldPath("formulas") / formula.key, formula.expression});
    }
}

Result<> TypedEdits::calculateOne(const RecordRef& record, const Value& content, const FieldPath& field,
                                  Arithmetic wanted)
{
    const Type& type = typeForPeople(m_document.project().schema.type(record.kind), content, field);
    if (const auto amount = parseNumberText({.shape = Shape::Number, .unit = type.unit}, wanted.operand);
        amount && (wanted.operation == '+' || wanted.operation == '-'))
        wanted.operand = formatNumber(amount->number());
    const Schema& schema = m_document.project().schema;
    const std::optional<Formula> old = formulaAt(record.kind, content, field, schema);
    std::string expression = wanted.operand;
    if (wanted.operation != '=') {
        const Value present = presentValue(record, content, field);
        // A blank is no number to scale, but one may add to it.
        if (present.isNull() && !old && (wanted.operation == '*' || wanted.operation == '/'))
            return Done();
        if (!present.isNull() && !present.isNumber())
            return Failure{"it holds " + present.describe() + ", which is no number"};
        expression = (old ? enclosed(old->expression, "*/^") : formatNumber(present.number())) + ' ' +
                     wanted.operation + ' ' + enclosed(wanted.operand, "^%");
    }
    // A name that is no parameter yet becomes a problem, which offers to make it one.
    const auto result = evaluate(expression, m_document.project().head.settings.parameters);
    if (!result && (result.error().unknownName.empty() || record.kind == RecordKind::Project))
        return Failure{result.error().message};
    if (record.kind != RecordKind::Project && !evaluate(expression, {})) {
        const std::string key = old ? old->key : innerPathOf(record.kind, content, field, schema);
        if (const auto named = formulaField(record.kind, content, key, schema); !named || *named != field)
            return Failure{"this cannot have a formula, since its name holds brackets"};
        m_edits.emplace_back(SetField{record, FieldPath("formulas") / key, expression});
    } else {
        m_edits.emplace_back(SetField{record, field, m_calculator.fitted(record.kind, content, field, *result)});
    }
    return Done();
}

Value TypedEdits::presentValue(const RecordRef& record, const Value& content, const FieldPath& field) const
{
    const Value inherited = m_document.inheritedBy(record);
    for (const Value* holder : {&content, &inherited}) {
        if (const Value* value = valueAt(*holder, field))
            return *value == Value("") ? Value() : *value;
    }
    const Place place = *placeAt(m_document.project().schema.type(record.kind), field);
    return place.field->type == place.type ? place.field->defaultValue : Value();
}

Result<> typeInto(Document& document, const RecordRef& record, const FieldPath& field, std::string_view text)
{
    TypedEdits typed(document);
    if (auto read = typed.type(record, document.project().content(record).value_or(Value()), field, text); !read)
        return read;
    const std::vector<Edit> edits = typed.take();
    const auto* only = edits.size() == 1 ? std::get_if<SetField>(&edits.front()) : nullptr;
    return only && only->field == field ? setField(document, *only)
                                        : document.apply(changeDescription(document, record, field), edits);
}

} // namespace craftwright::editor
