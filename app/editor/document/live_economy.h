#pragma once

#include "app/editor/document/background_task.h"
#include "engine/balance/checks/economy_checks.h"
#include "engine/balance/costs/margins.h"

namespace craftwright::editor {

/// The economy of one snapshot of the project.
struct Appraisal {
    explicit Appraisal(const Project& project, const std::optional<std::vector<BookId>>& known = {})
        : names(project), economy(project, {}, known)
    {
    }

    /// Null if it has none.
    const balance::Cost* costOf(const ItemId& item) const;

    RecordIndex names;
    balance::Economy economy;
    balance::Costs costs;
    rules::Table<rules::RecipeIndex, std::optional<balance::RecipeMargin>> margins;
    balance::EconomyFindings findings;
};

using AppraisalPtr = std::shared_ptr<const Appraisal>;

/// Costs and the economy checks, worked out in the background whenever the project is found to have no errors.
class LiveEconomy : public QObject {
    Q_OBJECT

public:
    void appraise(const Project& project, balance::Precision precision = balance::Precision::Quick);
    /// Stops the work, and keeps what is known.
    void cancel();
    void forget();

    bool isCurrent() const { return !m_task.isRunning(); }
    /// Null while the project has errors, and until the first is done. It may lag behind the edits.
    const AppraisalPtr& appraisal() const { return m_appraisal; }

Q_SIGNALS:
    /// The appraisal was replaced.
    void updated();
    /// Nothing once no work is going on.
    void progressChanged(std::optional<int> percent);

private:
    AppraisalPtr m_appraisal;
    BackgroundTask m_task;
};

} // namespace craftwright::editor
