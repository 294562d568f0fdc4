#pragma once

#include "app/editor/balance/study_panel.h"
#include "engine/balance/plans/rate_plan.h"

class QCheckBox;
class QComboBox;

namespace craftwright::editor {

class PickerEdit;

class PlanPanel : public StudyPanel {
    Q_OBJECT

public:
    explicit PlanPanel(Document& document);

Q_SIGNALS:
    void simulationRequested(const craftwright::RecordRef& scenario);

private:
    struct Answer {
        std::shared_ptr<const balance::Economy> economy;
        balance::PlanRequest request;
        balance::RatePlan plan;
    };

    PickerEdit* addPicker(const QString& caption, const Type& type, const QString& placeholder);
    Result<Study::Work> prepare() override;
    void show(Answer answer);
    void addScenario();

    PickerEdit* m_targets;
    QComboBox* m_period;
    PickerEdit* m_supplied;
    PickerEdit* m_only;
    PickerEdit* m_excluded;
    PickerEdit* m_preferred;
    QComboBox* m_objective;
    QCheckBox* m_skipsOptional;
    QCheckBox* m_skipsTrade;
    QCheckBox* m_leavesNothing;
    QPushButton* m_simulate;
    std::optional<Answer> m_shown;
};

} // namespace craftwright::editor
