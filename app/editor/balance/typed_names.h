// Lists of records that are typed into a panel's input, and must name live ones.
#pragma once

#include "app/editor/text/value_text.h"
#include "app/editor/text/vocabulary.h"

#include <QLineEdit>

namespace craftwright::editor {

template <TextRole Role>
const Type& listOfNames()
{
    static const Type name{.shape = Shape::Text, .role = Role};
    static const Type list{.shape = Shape::List, .element = &name};
    return list;
}

inline Result<> requireLive(const Vocabulary& vocabulary, RecordKind kind, const std::string& id)
{
    const Record* record = vocabulary.index().find(kind, id);
    if (!record)
        return Failure{"there is no " + std::string(kindName(kind)) + ' ' + inQuotes(id)};
    if (record->draft)
        return Failure{inQuotes(record->displayName()) + " is a draft"};
    return Done();
}

template <TextRole Role>
Result<std::vector<Name<Role>>> namesTyped(const Vocabulary& vocabulary, const QLineEdit& line)
{
    const Result<Value> typed = parseText(listOfNames<Role>(), line.text().toStdString(), {}, vocabulary);
    if (!typed)
        return typed.error();
    std::vector<Name<Role>> names;
    for (const Value& id : typed->list()) {
        if (const Result<> live = requireLive(vocabulary, *referredKind(Role), id.text()); !live)
            return live.error();
        names.emplace_back(id.text());
    }
    return names;
}

} // namespace craftwright::editor
