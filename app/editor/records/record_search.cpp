#include "app/editor/records/record_search.h"

#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "app/editor/text/vocabulary.h"

namespace craftwright::editor {

SearchTexts::SearchTexts(const Project& project, RecordKind kind, const std::stop_token& stop)
{
    const Vocabulary vocabulary(project);
    const std::vector<Column> columns = report::fixedColumnsOf({}, kind);
    for (const RecordPtr& record : project.records(kind)) {
        if (stop.stop_requested())
            return;
        std::string text = vocabulary.index().displayName(kind, record->id.text());
        for (const Column& column : columns) {
            if (const auto value =
                    column.type().shape == Shape::Flag || column.is("picture") ? std::nullopt : column.valueIn(*record))
                text += '\n' + editText(column.type(), *value, vocabulary);
        }
        for (const auto& [key, expression] : record->formulas)
            text += "\n=" + expression;
        m_texts[record.get()] = toQt(text).toCaseFolded();
    }
}

bool SearchTexts::holdsAll(const Record& record, const QStringList& words) const
{
    const auto text = m_texts.find(&record);
    return text != m_texts.end() &&
           std::ranges::all_of(words, [&](const QString& word) { return text->second.contains(word); });
}

} // namespace craftwright::editor
