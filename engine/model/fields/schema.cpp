#include "engine/model/fields/schema.h"

#include "engine/model/records/project.h"

#include <deque>

namespace craftwright {
namespace {

Result<> checkDeclared(const Field& field)
{
    const Type& type = *field.type;
    const std::string name = "the field " + inQuotes(field.key);
    if (!isValidId(field.key) || field.key.find_first_of(".[]") != std::string_view::npos)
        return Failure{inQuotes(field.key) + " cannot be a key, which is printable text without . , ( ) [ ] or ="};
    if (type.shape > Shape::Choice)
        return Failure{name + " must hold a single value"};
    if ((type.shape == Shape::Choice) == type.choices.empty())
        return Failure{name + " must have choices if it is a choice, and none otherwise"};
    const Value& fallback = field.defaultValue;
    if (!fallback.isNull() && !type.accepts(fallback))
        return Failure{"the default of " + name + " must be " + type.describe()};
    if (fallback.isNumber() && !field.bounds.contains(fallback.number()))
        return Failure{"the default of " + name + " must be " + field.bounds.describe(fallback.number())};
    return Done();
}

} // namespace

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
    }
    Additions(const Additions&) = delete;
    Additions& operator=(const Additions&) = delete;
    ~Additions() = default;

    const std::vector<FieldDeclaration>& declarations() const { return m_declarations; }
    const std::vector<Field>& fields() const { return m_entries.fields; }
    const Type& root() const { return *m_root; }

private:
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
                .isInherited = declaration.isInherited};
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
};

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

Result<> Schema::add(RecordKind kind, FieldDeclaration declaration)
{
    if (kind == RecordKind::Project)
        return Failure{"only records can have added fields"};
    const auto hasKey = [&](const Field& field) { return equalIgnoringCase(field.key, declaration.key); };
    if (std::ranges::any_of(recordTable(kind).fields, hasKey) || std::ranges::any_of(addedFields(kind), hasKey))
        return Failure{"every " + std::string(kindName(kind)) + " has a field " + inQuotes(declaration.key) +
                       " already"};

    std::vector<FieldDeclaration> declarations;
    if (const Additions* present = additionsTo(kind))
        declarations = present->declarations();
    declarations.push_back(std::move(declaration));
    auto additions = std::make_shared<const Additions>(kind, std::move(declarations));
    Result<> sound = checkDeclared(additions->fields().back());
    if (sound)
        m_additions.at(static_cast<std::size_t>(kind)) = std::move(additions);
    return sound;
}

} // namespace craftwright
