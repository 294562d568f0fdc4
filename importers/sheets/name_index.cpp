#include "importers/sheets/name_index.h"

namespace craftwright::importers {
namespace {

std::string caseless(const std::string& name)
{
    return QString::fromStdString(name).normalized(QString::NormalizationForm_KC).toCaseFolded().toStdString();
}

std::string loose(const std::string& name)
{
    std::string letters = caseless(name);
    std::erase_if(letters, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    return letters;
}

} // namespace

NameIndex::NameIndex(RecordKind kind, const Project& project, RecordMerger& merger) : m_kind(kind), m_merger(merger)
{
    for (const RecordPtr& record : project.records(kind)) {
        addId(record->id.text(), record->id.text());
        addName(record->name, record->id.text());
    }
    for (const RecordPtr& record : project.records(kind)) {
        for (const std::string& former : record->formerIds)
            addId(former, record->id.text());
    }
}

std::string NameIndex::claim(const std::string& key, bool keyIsName, const SourcePlace& place)
{
    if (const std::string* id = m_byId.find(key))
        return *id;
    QString tidy = QString::fromStdString(key);
    for (const QChar barred : QString(",()="))
        tidy.replace(barred, ' ');
    const std::string wanted = isValidId(key) ? key : tidy.simplified().toStdString();
    const std::string* holder = m_byId.find(wanted);
    const auto named = m_byName.find(caseless(key));
    std::string id;
    if (named != m_byName.end() && named->second.size() == 1 && keyIsName)
        id = *named->second.begin();
    else if (const Record* known = holder ? m_merger.existing(m_kind, *holder) : nullptr; known && !known->name.empty())
        id = *holder; // An earlier import tidied the key into this id, and kept the key as its name.
    else
        id = m_merger.idFor(m_kind, holder ? key : wanted, place);
    addId(key, id);
    addId(id, id);
    return id;
}

void NameIndex::addId(const std::string& spelling, const std::string& id)
{
    if (m_byId.insert(spelling, id))
        m_byLooseName[loose(spelling)].insert(id);
}

void NameIndex::addName(const std::string& name, const std::string& id)
{
    if (name.empty())
        return;
    m_byName[caseless(name)].insert(id);
    m_byLooseName[loose(name)].insert(id);
}

Result<std::string> NameIndex::find(const std::string& mention) const
{
    if (const std::string* id = m_byId.find(mention))
        return *id;
    const auto named = m_byName.find(caseless(mention));
    const auto alike = m_byLooseName.find(loose(mention));
    if (alike == m_byLooseName.end())
        return std::string();
    const std::set<std::string>& ids = named != m_byName.end() ? named->second : alike->second;
    if (ids.size() == 1)
        return *ids.begin();
    return Failure{inQuotes(mention) + " may be the " + std::string(kindName(m_kind)) + ' ' + inQuotes(*ids.begin()) +
                   " or " + inQuotes(*std::next(ids.begin())) + "; write its id"};
}

} // namespace craftwright::importers
