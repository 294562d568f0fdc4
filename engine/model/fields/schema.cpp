#include "engine/model/fields/schema.h"

#include "engine/model/base/asset_name.h"
#include "engine/model/fields/expression.h"
#include "engine/model/records/project.h"

#include <deque>
#include <map>

namespace craftwright {
namespace {

/// What the default must be; nothing if the field can hold it.
std::optional<std::string> faultOfDefault(const FieldDeclaration& declaration)
{
    const Value& fallback = declaration.defaultValue;
    std::vector<Choice> choices;
    for (const std::string& choice : declaration.choices)
        choices.push_back({choice, choice});
    const Type type{.shape = declaration.shape, .choices = choices};
    if (!fallback.isNull() && !type.accepts(fallback))
        return type.describe();
    if (fallback.isNumber() && !declaration.bounds.contains(fallback.number()))
        return declaration.bounds.describe(fallback.number());
    return std::nullopt;
}

/// Every name that an export gives to a field or to a part of it.
void claimNames(NameMap<std::string_view>& names, const std::string& name, const Type& type, std::string_view owner)
{
    for (const char* prefix : {"", "b", "bhas"})
        names.insert(prefix + plainKey(name), owner);
    for (const std::string_view part : type.parts)
        names.insert(plainKey(name) + plainKey(part), owner);
    for (const Field& member : type.shape == Shape::Struct ? type.table().fields : std::span<const Field>())
        claimNames(names, name + std::string(member.key), *member.type, owner);
}

/// By plain key: the key of the field that has the name.
const NameMap<std::string_view>& builtInNames(RecordKind kind)
{
    static const auto all = [] {
        std::array<NameMap<std::string_view>, listedKinds.size()> tables;
        for (const RecordKind each : listedKinds) {
            NameMap<std::string_view>& names = tables.at(static_cast<std::size_t>(each));
            names.insert("aswritten", "as_written");
            for (const Field& field : recordTable(each).fields) {
                claimNames(names, std::string(field.key), *field.type, field.key);
                if (!field.runtimeName.empty())
                    claimNames(names, std::string(field.runtimeName), {}, field.key);
            }
        }
        return tables;
    }();
    return all.at(static_cast<std::size_t>(kind));
}

} // namespace

FieldDeclaration declarationOf(const DeclaredField& declared)
{
    const FieldType type = *declared.type;
    FieldDeclaration declaration{.key = declared.key,
                                 .label = declared.label,
                                 .help = declared.help,
                                 .shape = shapeOf(type),
                                 .role = roleOf(type),
                                 .defaultValue = declared.defaultValue,
                                 .isPlayerText = type == FieldType::PlayerText};
    if (type == FieldType::Choice)
        declaration.choices = declared.choices;
    if (type == FieldType::Number || type == FieldType::Whole)
        declaration.bounds = {declared.min.value_or(Bounds().min), declared.max.value_or(Bounds().max)};
    if (type <= FieldType::Flag)
        declaration.formula = trimmed(declared.formula);
    if (faultOfDefault(declaration))
        declaration.defaultValue = {};
    declaration.isRequired = declared.required && declaration.defaultValue.isNull();
    declaration.isInherited = declaration.formula.empty();
    if (type == FieldType::Flag && declaration.defaultValue.isNull() && !declared.required &&
        declaration.formula.empty())
        declaration.defaultValue = false;
    return declaration;
}

std::string plainKey(std::string_view key)
{
    std::string plain = foldCase(nameInFormulas(key));
    std::erase_if(plain, [](char c) { return c == '_' || c == '.'; });
    return plain;
}

/// One kind's declarations, and the types that describe them. These point into one another, so it never moves.
class Schema::Additions {
public:
    Additions(RecordKind kind, std::vector<FieldDeclaration> declarations) : m_declarations(std::move(declarations))
    {
        for (const FieldDeclaration& declaration : m_declarations)
            m_entries.fields.push_back(fieldOf(declaration));
        Field& extra = m_members.fields.emplace_back(*recordTable(kind).find("extra"));
        extra.type = &withAdded(*extra.type, m_entries);
        m_root = &withAdded(recordType(kind), m_members);
        for (const Field& field : fields()) {
            m_byName.insert(field.key, &field);
            m_byName.insert(nameInFormulas(field.key), &field);
        }
        orderComputed();
    }
    Additions(const Additions&) = delete;
    Additions& operator=(const Additions&) = delete;
    ~Additions() = default;

    const std::vector<FieldDeclaration>& declarations() const { return m_declarations; }
    const std::vector<Field>& fields() const { return m_entries.fields; }
    const Type& root() const { return *m_root; }
    const std::vector<const Field*>& computed() const { return m_computed; }
    const Field* find(std::string_view name) const
    {
        const Field* const* field = m_byName.find(name);
        return field ? *field : nullptr;
    }

private:
    void orderComputed()
    {
        std::map<const Field*, std::vector<const Field*>> readers;
        std::map<const Field*, std::size_t> awaited;
        for (const Field& field : fields()) {
            for (const std::string_view name : namesRead(field.formula)) {
                if (const Field* read = find(name); read && !read->formula.empty()) {
                    readers[read].push_back(&field);
                    ++awaited[&field];
                }
            }
            if (!field.formula.empty() && awaited[&field] == 0)
                m_computed.push_back(&field);
        }
        for (std::size_t next = 0; next < m_computed.size();) {
            for (const Field* reader : readers[m_computed[next++]]) {
                if (--awaited[reader] == 0)
                    m_computed.push_back(reader);
            }
        }
    }

    Field fieldOf(const FieldDeclaration& declaration)
    {
        std::vector<Choice>& choices = m_choices.emplace_back();
        for (const std::string& choice : declaration.choices)
            choices.push_back({choice, choice});
        m_types.push_back({.shape = declaration.shape, .role = declaration.role, .choices = choices});
        return {.key = declaration.key,
                .label = declaration.label.empty() ? declaration.key : declaration.label,
                .help = declaration.help,
                .type = &m_types.back(),
                .defaultValue = declaration.defaultValue,
                .bounds = declaration.bounds,
                .isOptional = declaration.defaultValue.isNull(),
                .isRequired = declaration.isRequired,
                .isPlayerText = declaration.isPlayerText,
                .isInherited = declaration.isInherited,
                .isLater = true,
                .formula = declaration.formula};
    }

    const Type& withAdded(Type type, const FieldTable& added)
    {
        type.added = &added;
        return m_types.emplace_back(type);
    }

    std::vector<FieldDeclaration> m_declarations;
    std::deque<std::vector<Choice>> m_choices;
    std::deque<Type> m_types;
    /// Of `extra`.
    FieldTable m_entries;
    /// Of the record: its `extra`, with those entries.
    FieldTable m_members;
    const Type* m_root = nullptr;
    NameMap<const Field*> m_byName;
    std::vector<const Field*> m_computed;
};

Schema::Schema(std::span<const DeclaredField> fields)
{
    for (const RecordKind kind : listedKinds) {
        std::vector<FieldDeclaration> declarations;
        for (const DeclaredField& field : fields) {
            if (field.of != kind || !field.type)
                continue;
            if (FieldDeclaration declaration = declarationOf(field); checkAddable(kind, declaration, declarations))
                declarations.push_back(std::move(declaration));
        }
        if (!declarations.empty())
            m_additions.at(static_cast<std::size_t>(kind)) =
                std::make_shared<const Additions>(kind, std::move(declarations));
    }
}

const Schema::Additions* Schema::additionsTo(RecordKind kind) const
{
    return kind == RecordKind::Project ? nullptr : m_additions.at(static_cast<std::size_t>(kind)).get();
}

const Type& Schema::type(RecordKind kind) const
{
    const Additions* additions = additionsTo(kind);
    return additions ? additions->root() : recordType(kind);
}

std::span<const Field> Schema::addedFields(RecordKind kind) const
{
    const Additions* additions = additionsTo(kind);
    return additions ? additions->fields() : std::span<const Field>();
}

std::span<const Field* const> Schema::computedFields(RecordKind kind) const
{
    const Additions* additions = additionsTo(kind);
    return additions ? additions->computed() : std::span<const Field* const>();
}

const Field* Schema::findAdded(RecordKind kind, std::string_view name) const
{
    const Additions* additions = additionsTo(kind);
    return additions ? additions->find(name) : nullptr;
}

Result<> Schema::add(RecordKind kind, FieldDeclaration declaration)
{
    std::vector<FieldDeclaration> declarations;
    if (const Additions* present = additionsTo(kind))
        declarations = present->declarations();
    if (Result<> addable = checkAddable(kind, declaration, declarations); !addable)
        return addable;
    declarations.push_back(std::move(declaration));
    m_additions.at(static_cast<std::size_t>(kind)) = std::make_shared<const Additions>(kind, std::move(declarations));
    return Done();
}

Result<> Schema::checkAddable(RecordKind kind, const FieldDeclaration& declaration,
                              std::span<const FieldDeclaration> earlier)
{
    if (kind == RecordKind::Project)
        return Failure{"only records can have added fields"};
    if (earlier.size() >= maxDeclaredFields)
        return Failure{pluralName(kind) + " may have at most " + std::to_string(maxDeclaredFields) +
                       " fields of your own"};
    const std::string& key = declaration.key;
    const std::string plain = plainKey(key);
    if (!isValidId(key) || key.find_first_of(".[]") != std::string::npos || plain.empty() || trimmed(key) != key)
        return Failure{inQuotes(key) + " cannot be a key, which has a letter or a digit, and none of . , ( ) [ ] ="};
    const std::string identifier = identifierFor(key);
    const auto twin = std::ranges::find_if(earlier, [&](const FieldDeclaration& other) {
        const std::string otherPlain = plainKey(other.key);
        return otherPlain == plain || "bhas" + otherPlain == plain || otherPlain == "bhas" + plain ||
               equalIgnoringCase(identifierFor(other.key), identifier);
    });
    const std::string_view* builtIn = builtInNames(kind).find(plain);
    builtIn = builtIn ? builtIn : builtInNames(kind).find(identifier);
    if (builtIn || twin != earlier.end()) {
        const std::string_view holder = builtIn ? *builtIn : twin->key;
        return Failure{
            .message = "every " + std::string(kindName(kind)) + " has a field " + inQuotes(holder) + " already" +
                       (equalIgnoringCase(holder, key) ? "" : ", which exports could not tell from " + inQuotes(key)),
            .reason = takenKeyReason};
    }
    const std::string name = "the field " + inQuotes(key);
    if (declaration.shape > Shape::Choice)
        return Failure{name + " must hold a single value"};
    if ((declaration.shape == Shape::Choice) == declaration.choices.empty())
        return Failure{name + " must have choices if it is a choice, and none otherwise"};
    if (declaration.choices.size() > maxChoices)
        return Failure{name + " may have at most " + std::to_string(maxChoices) + " choices"};
    if (const auto wanted = faultOfDefault(declaration))
        return Failure{"the default of " + name + " must be " + *wanted};
    return Done();
}

} // namespace craftwright
