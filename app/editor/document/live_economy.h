#pragma once

#include "app/editor/document/background_task.h"
#include "app/report/appraisal.h"

namespace craftwright::editor {

using report::Appraisal;
using AppraisalPtr = std::shared_ptr<const Appraisal>;

/// Costs and the economy checks, worked out in the background after each check of the project.
class LiveEconomy : public QObject {
    Q_OBJECT

public:
    void appraise(const Project& project, balance::Precision precision = balance::Precision::Quick);
    /// For a project with errors: only the figures that those cannot touch.
    void appraiseSoundPart(const Project& project);
    /// Stops the work, and keeps what is known.
    void cancel();
    void forget();

    bool isCurrent() const { return !m_task.isRunning(); }
    /// Null while the project has errors, and until the first is done. It may lag behind the edits.
    const AppraisalPtr& appraisal() const { return m_appraisal; }
    /// For the columns of the grids: that, or else the appraisal of the sound part. Null if there is neither.
    const Appraisal* figures() const { return m_appraisal ? m_appraisal.get() : m_partial.get(); }

Q_SIGNALS:
    /// The appraisal was replaced.
    void updated();
    /// Nothing once no work is going on.
    void progressChanged(std::optional<int> percent);

private:
    AppraisalPtr m_appraisal;
    AppraisalPtr m_partial;
    BackgroundTask m_task;
};

} // namespace craftwright::editor
