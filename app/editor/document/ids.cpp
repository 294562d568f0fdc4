#include "app/editor/document/ids.h"

#include "app/editor/text/qt_text.h"

#include <QRegularExpression>

namespace craftwright::editor {

std::string idStemFor(RecordKind kind, std::string_view name)
{
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    std::string stem;
    for (const QString& word : toQt(name).remove('\'').split(separators, Qt::SkipEmptyParts))
        stem += capitalised(word.toStdString()).toStdString();
    return !stem.empty()
               ? stem
               : "New" + (kind == RecordKind::LootTable ? QString("Table") : capitalised(kindName(kind))).toStdString();
}

RecordId freeId(const RecordIndex& index, RecordKind kind, std::string_view name, const NameMap<bool>& reserved)
{
    const std::string stem = idStemFor(kind, name);
    std::string id = stem;
    for (int number = 2; index.find(kind, id) || reserved.find(id); ++number)
        id = stem + std::to_string(number);
    return RecordId(id);
}

bool isMadeFrom(const RecordId& id, RecordKind kind, std::string_view name)
{
    const std::string stem = idStemFor(kind, name);
    return id.text().starts_with(stem) && id.text().find_first_not_of("0123456789", stem.size()) == std::string::npos;
}

} // namespace craftwright::editor
