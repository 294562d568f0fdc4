#include "app/editor/balance/balance_page.h"

#include "app/editor/balance/costs_panel.h"
#include "app/editor/balance/experiment_panels.h"
#include "app/editor/balance/loops_panel.h"
#include "app/editor/balance/plan_panel.h"
#include "app/editor/findings/appraisal_banner.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/record_combo.h"

#include <QTabWidget>

namespace craftwright::editor {

BalancePage::BalancePage(Document& document)
{
    auto* plan = new PlanPanel(document);
    auto* costs = new CostsPanel(document);
    auto* loops = new LoopsPanel(document);
    auto* sensitivity = new SensitivityPanel(document);
    auto* sweep = new SweepPanel(document);
    auto* tune = new TunePanel(document);
    const auto appraised = [&](QWidget* content) {
        return framed(column({appraisalBanner(document), content}, 0), "surface");
    };
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName("Questions");
    tabs->addTab(plan, "Rate plan");
    tabs->addTab(appraised(costs), "Costs");
    tabs->addTab(appraised(loops), "Loops and gaps");
    tabs->addTab(sensitivity, "Sensitivity");
    tabs->addTab(sweep, "Sweep");
    tabs->addTab(tune, "Tune");
    setLayout(column({pageBar({label("Balance", "title"), Stretch()}), framed(column({tabs}), "surface")}, 0));
    setFocusProxy(tabs);

    connect(plan, &PlanPanel::simulationRequested, this, &BalancePage::simulationRequested);
    connect(plan, &StudyPanel::revealRequested, this, &Page::revealRequested);
    connect(costs, &CostsPanel::revealRequested, this, &Page::revealRequested);
    connect(loops, &LoopsPanel::revealRequested, this, &Page::revealRequested);
    connect(loops, &LoopsPanel::playtestRequested, this, &BalancePage::playtestRequested);
    m_experiments = {sensitivity, sweep, tune};
    for (const ExperimentPanel* panel : m_experiments) {
        connect(panel, &StudyPanel::revealRequested, this, &Page::revealRequested);
        // One scenario is being balanced, whichever tab picks it.
        connect(&panel->scenarios(), &QComboBox::activated, this,
                [this, panel] { reveal(*panel->scenarios().record(), {}); });
    }
    const auto handTo = [tabs](ExperimentPanel* panel) {
        return [tabs, panel](const std::string& path) {
            tabs->setCurrentWidget(panel);
            panel->vary(path);
        };
    };
    connect(sensitivity, &SensitivityPanel::sweepRequested, this, handTo(sweep));
    connect(sensitivity, &SensitivityPanel::tuningRequested, this, handTo(tune));
}

void BalancePage::reveal(const RecordRef& scenario, const FieldPath&)
{
    for (const ExperimentPanel* panel : m_experiments)
        panel->scenarios().setRecord(scenario);
}

} // namespace craftwright::editor
