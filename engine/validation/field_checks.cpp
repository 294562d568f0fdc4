// What the field tables say of every field: its key, type and range, whether it is needed, and what it refers to.
#include "engine/model/base/asset_name.h"
#include "engine/validation/record_check.h"

#include <cmath>

namespace craftwright::validation {
namespace {

/// An abstract item stands for its descendants here, and nowhere else.
bool takesAbstractItems(const Field& field)
{
    return &field == Item::table().find("parents") || &field == Reaction::table().find(field.key);
}

class FieldWalk {
public:
    explicit FieldWalk(RecordCheck& check) : m_check(check) {}

    void checkObject(const Type& type, const Value& object)
    {
        const FieldTable& table = type.table();
        for (const Value::Member& member : object.map()) {
            m_path.steps.emplace_back(member.key);
            if (const Field* field = type.findField(member.key))
                checkMember(table, object, *field, member.value);
            else
                reportUnknownKey(table, member.key);
            m_path.steps.pop_back();
        }
        for (const Field& field : table.fields) {
            if (field.isRequired && !object.find(field.key) && isNeeded(table, object, field))
                reportMissing(field);
        }
    }

    void checkAt(FieldPath path, const Field& field, const Value& value)
    {
        m_path = std::move(path);
        checkAdded(field, value);
    }

private:
    /// Empty text names nothing, as in the built-in fields.
    void checkAdded(const Field& field, const Value& value)
    {
        const Type& type = *field.type;
        if (type.shape == Shape::Choice && value.isText() && !type.accepts(value))
            reportMisfit(codes::outOfRange, type, value);
        else if (type.shape != Shape::Text || value != Value(""))
            checkValue(type, field, value);
    }

    static bool isNeeded(const FieldTable& table, const Value& object, const Field& field)
    {
        if (field.variants.empty())
            return true;
        const Value* variant = object.find(table.discriminator);
        return variant && table.find(table.discriminator)->type->accepts(*variant) && table.applies(field, object);
    }

    void checkMember(const FieldTable& table, const Value& object, const Field& field, const Value& value)
    {
        const bool applies = table.applies(field, object);
        if (!applies) {
            m_check.report(codes::unusedField, m_path,
                           "this has no meaning where " + std::string(table.discriminator) + " is " +
                               inQuotes(object.find(table.discriminator)->text()));
        }
        checkValue(*field.type, field, value);
        if (!field.type->accepts(value))
            m_check.markUnreadable(m_path);

        // A count counts the item that is named beside it.
        const Value* item = field.type->unit == Unit::Items && applies ? object.find("item") : nullptr;
        if (item && table.find("item") && table.applies(*table.find("item"), object))
            checkCountOf(item->text(), value);
    }

    void checkValue(const Type& type, const Field& field, const Value& value)
    {
        const bool hasForm = type.shape == Shape::List    ? value.isList()
                             : type.shape == Shape::Tuple ? value.list().size() == type.parts.size()
                             : type.shape == Shape::Map   ? value.isMap()
                                                          : type.accepts(value);
        if (!hasForm) {
            reportMisfit(codes::wrongType, type, value);
        } else if (type.shape == Shape::Struct) {
            checkObject(type, value);
        } else if (type.shape == Shape::Map) {
            checkEntries(type, field, value);
        } else if (type.shape == Shape::Text) {
            checkName(type.role, field, value.text());
        } else if (type.shape == Shape::Whole || type.shape == Shape::Number) {
            checkRange(field.bounds, value.number());
        } else if (type.element) {
            for (std::size_t index = 0; index < value.list().size(); ++index) {
                m_path.steps.emplace_back(index);
                checkValue(*type.element, field, value.list()[index]);
                m_path.steps.pop_back();
            }
        }
    }

    void checkEntries(const Type& type, const Field& field, const Value& map)
    {
        NameMap<const std::string*> seen;
        for (const Value::Member& entry : map.map()) {
            m_path.steps.emplace_back(entry.key);
            // In Unreal, the keys of `extra` ignore case too.
            if ((type.key->role != TextRole::Plain || field.key == "extra") && !seen.insert(entry.key, &entry.key)) {
                m_check.report(codes::duplicateKey, m_path,
                               inQuotes(**seen.find(entry.key)) + " is here too, and names ignore case");
            }
            checkName(type.key->role, field, entry.key);
            const Field* added = type.findField(entry.key);
            if (added)
                checkAdded(*added, entry.value);
            else
                checkValue(*type.element, field, entry.value);
            if (type.element->unit == Unit::Items)
                checkCountOf(entry.key, entry.value);
            m_path.steps.pop_back();
        }
    }

    void checkCountOf(const std::string& item, const Value& count)
    {
        if (count.isWhole())
            return;
        if (const auto position = m_check.facts().index.indexOf(RecordKind::Item, item))
            m_check.requireWhole(count.number(), *position, m_path);
    }

    void checkRange(const Bounds& bounds, double number)
    {
        if (bounds.contains(number) && std::isfinite(number))
            return;
        m_check.report(codes::outOfRange, m_path,
                       "must be " + bounds.describe(number) + ", not " + formatNumber(number));
    }

    void checkName(TextRole role, const Field& field, const std::string& name)
    {
        if (const auto kind = referredKind(role)) {
            checkReference(*kind, field, name);
        } else if (role == TextRole::Owner) {
            const auto owner = m_check.requireOwner(name, m_path);
            if (owner && field.ownerKind && owner != field.ownerKind) {
                m_check.report(codes::wrongOwner, m_path,
                               inQuotes(name) + " is a " + std::string(ownerKindName(*owner)) + ", not a " +
                                   std::string(ownerKindName(*field.ownerKind)));
            }
        } else if (role == TextRole::Asset) {
            if (!isAssetPath(name))
                m_check.report(codes::badAssetPath, m_path,
                               inQuotes(name) + " is no path in Unreal, like /Game/Meshes/Axe.Axe");
        } else if (role != TextRole::Plain && role != TextRole::Metric && role != TextRole::Path &&
                   role != TextRole::Picture) {
            checkSpelling(role, name);
        }
    }

    void checkSpelling(TextRole role, const std::string& name)
    {
        std::string fault;
        if (name.size() > maxNameLength)
            fault = "a name may be at most " + std::to_string(maxNameLength) + " bytes long";
        else if (role == TextRole::Id && !isValidId(name))
            fault = inQuotes(name) + " cannot be an id, which is printable text without , ( ) or =";
        else if (role == TextRole::Tag && !isValidTag(name))
            fault = inQuotes(name) + " cannot be a tag, which is names between dots, without quotes or commas";
        else if (trimmed(name).empty())
            fault = "a name cannot be blank";
        if (!fault.empty())
            m_check.report(codes::invalidName, m_path, fault);
    }

    void checkReference(RecordKind kind, const Field& field, const std::string& id)
    {
        const auto position = m_check.requireRecord(kind, id, m_path);
        if (position && kind == RecordKind::Item && m_check.facts().project().all<Item>()[*position].abstract &&
            !takesAbstractItems(field)) {
            m_check.report(codes::abstractItem, m_path,
                           inQuotes(id) + " is abstract, so nobody ever holds one; name an item that inherits from it, "
                                          "or use one of its tags");
        }
    }

    void reportMisfit(std::string_view code, const Type& type, const Value& value)
    {
        Speller choices;
        for (const Choice& choice : type.choices)
            choices.add(choice.key);
        m_check.report(code, m_path, "must be " + type.describe() + ", not " + value.describe(),
                       choices.nearest(value.text()));
    }

    void reportUnknownKey(const FieldTable& table, const std::string& key)
    {
        Speller keys;
        for (const Field& field : table.fields)
            keys.add(field.key);
        m_check.report(codes::unknownKey, m_path, "the key " + inQuotes(key) + " is unknown; it is kept but not used",
                       keys.nearest(key));
    }

    /// A field at its default is not saved, so a number that is missing may have been given as 0.
    void reportMissing(const Field& field)
    {
        if (field.defaultValue.isNumber())
            m_check.report(codes::outOfRange, m_path / field.key, "must be given, and " + field.bounds.describe());
        else
            m_check.report(codes::missingField, m_path / field.key, "must be given");
    }

    RecordCheck& m_check;
    FieldPath m_path;
};

} // namespace

void checkFields(RecordCheck& check, const Value& content)
{
    FieldWalk(check).checkObject(check.facts().schema().type(check.ref().kind), content);
}

void checkAddedValue(RecordCheck& check, const FieldPath& path, const Field& field, const Value& value)
{
    FieldWalk(check).checkAt(path, field, value);
}

} // namespace craftwright::validation
