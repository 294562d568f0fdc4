#pragma once

#include "app/editor/document/background_task.h"
#include "app/editor/text/terms.h"
#include "engine/model/records/diagnostic.h"

namespace craftwright::editor {

/// Validates the project, for work that must not run on one with errors. A check that is stopped proves nothing, so
/// look at `stop` too.
std::optional<Diagnostic> firstErrorIn(const Project& project, const std::stop_token& stop);

/// What is worked out about the project in the background after each edit. It may lag one edit behind.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    void check(const Project& project, const QString& pictureFolder);
    /// Drops the findings at once, as when another project is opened.
    void forget();

    bool isCurrent() const { return !m_task.isRunning(); }
    /// Whether there are findings at all, current or not.
    bool isChecked() const { return m_isChecked; }
    /// Errors first.
    const Diagnostics& problems() const { return m_findings.problems; }
    std::vector<const Diagnostic*> problemsOf(const RecordRef& record) const;
    const Terms& terms() const { return m_findings.terms; }
    /// What records take for an item, though there is none, each once.
    const std::vector<std::string>& missingItems() const { return m_findings.missingItems; }

Q_SIGNALS:
    void updated();

private:
    struct Findings {
        Diagnostics problems;
        /// Positions in `problems`, by the record's id.
        NameMap<std::vector<std::size_t>> positions;
        Terms terms;
        std::vector<std::string> missingItems;
    };

    Findings m_findings;
    bool m_isChecked = false;
    BackgroundTask m_task;
};

} // namespace craftwright::editor
