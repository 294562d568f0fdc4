#pragma once

#include "app/editor/columns/column_choice.h"

#include <QStringList>

#include <stop_token>

namespace craftwright::editor {

/// All the text of each record of one kind, in one snapshot of a project.
class SearchTexts {
public:
    /// Reads every record: work for a background thread.
    SearchTexts(const Project& project, RecordKind kind, const std::stop_token& stop);

    /// The words are case folded.
    bool holdsAll(const Record& record, const QStringList& words) const;

private:
    std::unordered_map<const Record*, QString> m_texts;
};

} // namespace craftwright::editor
