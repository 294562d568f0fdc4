#pragma once

#include "app/editor/document/document.h"
#include "app/editor/widgets/page.h"

namespace craftwright::editor {

class ExperimentPanel;

/// Why the economy behaves as it does, and what to change: a tab for each question.
class BalancePage : public Page {
    Q_OBJECT

public:
    explicit BalancePage(Document& document);

    /// Makes a scenario the one that is balanced.
    void reveal(const RecordRef& scenario, const FieldPath& field) override;

Q_SIGNALS:
    void simulationRequested(const craftwright::RecordRef& scenario);
    void playtestRequested(const craftwright::RecordRef& scenario);

private:
    std::array<ExperimentPanel*, 3> m_experiments{};
};

} // namespace craftwright::editor
