#include "app/editor/balance/plan_panel.h"

#include "app/editor/balance/typed_names.h"
#include "app/editor/document/record_edits.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"
#include "app/report/economy_sheets.h"
#include "engine/balance/plans/plan_scenario.h"

#include <QCheckBox>

namespace craftwright::editor {
namespace {

const Type& stockType()
{
    return *Storage::table().find("stock")->type;
}

} // namespace

PlanPanel::PlanPanel(Document& document)
    : StudyPanel(document, "Plan", "How many machines does it take?",
                 "Say what you want made, and how fast. You get the machines, the inputs, what is left over and what "
                 "must be there to begin."),
      m_targets(addPicker("Make", stockType(), "Like 10 Iron bar, 30 Nail")),
      m_period(comboBox("Period")),
      m_objective(comboBox("Use the least")),
      m_skipsOptional(new QCheckBox("Leave out optional recipes")),
      m_skipsTrade(new QCheckBox("Leave out vendors")),
      m_leavesNothing(new QCheckBox("Leave nothing over")),
      m_simulate(button("Confirm by simulation", icon("scenario")))
{
    m_period->addItem("every minute", 60);
    m_period->addItem("every hour", 3600);
    m_period->addItem("every second", 1);
    addInput({}, m_period);
    m_supplied = addPicker("Supplied from outside", listOfNames<TextRole::Item>(), "Only raw items");
    m_only = addPicker("Allowed recipes", listOfNames<TextRole::Recipe>(), "All");
    m_excluded = addPicker("Excluded recipes", listOfNames<TextRole::Recipe>(), "None");
    addInput({}, m_skipsOptional);
    addInput({}, m_skipsTrade);
    m_preferred = addPicker("Preferred stations", listOfNames<TextRole::Station>(), "The fastest that suits");
    m_objective->addItems({"Busy machines", "Raw materials", "Whole machines"});
    addInput("Use the least", m_objective);
    addInput({}, m_leavesNothing);
    m_simulate->setToolTip("Adds a scenario that realises this plan, and runs it.");
    addFollowUp(m_simulate);
    connect(m_simulate, &QPushButton::clicked, this, &PlanPanel::addScenario);
    connect(&study(), &Study::stateChanged, this,
            [this] { m_simulate->setEnabled(study().isCurrent() && m_shown && m_shown->plan.causes.empty()); });
    setFocusProxy(m_targets);
}

PickerEdit* PlanPanel::addPicker(const QString& caption, const Type& type, const QString& placeholder)
{
    auto* picker = new PickerEdit;
    picker->suggestFor(document(), {&type});
    picker->setPlaceholderText(placeholder);
    addInput(caption, picker);
    connect(picker, &QLineEdit::returnPressed, &study(), &Study::start);
    connect(picker, &PickerEdit::picked, &study(), &Study::start);
    connect(&document(), &Document::replaced, picker, &QLineEdit::clear);
    return picker;
}

Result<Study::Work> PlanPanel::prepare()
{
    const Result<Value> wanted = parseText(stockType(), m_targets->text().toStdString(), {}, document().vocabulary());
    if (!wanted)
        return wanted.error();
    if (wanted->map().empty())
        return Failure{"say what to make, like “10 Iron bar”"};
    for (const auto& [item, amount] : wanted->map()) {
        if (const Result<> live = requireLive(document().vocabulary(), RecordKind::Item, item); !live)
            return live.error();
        if (amount.number() <= 0 || amount.number() > maxAmount)
            return Failure{"each amount to make must be above 0, and at most " + formatNumber(maxAmount)};
    }
    const auto supplied = namesTyped<TextRole::Item>(document().vocabulary(), *m_supplied);
    const auto only = namesTyped<TextRole::Recipe>(document().vocabulary(), *m_only);
    const auto preferred = namesTyped<TextRole::Station>(document().vocabulary(), *m_preferred);
    const auto excluded = namesTyped<TextRole::Recipe>(document().vocabulary(), *m_excluded);
    if (!only || !excluded)
        return (only ? excluded : only).error();
    if (!supplied || !preferred)
        return supplied ? preferred.error() : supplied.error();
    const balance::PlanRequest options{.allowsOptional = !m_skipsOptional->isChecked(),
                                       .allowsTrade = !m_skipsTrade->isChecked(),
                                       .allowsSurplus = !m_leavesNothing->isChecked(),
                                       .objective = static_cast<balance::Objective>(m_objective->currentIndex())};
    const double period = m_period->currentData().toDouble();

    return Study::Work([=, this](const Project& project, const balance::Effort& effort) -> Result<Study::Presentation> {
        Answer found{std::make_shared<const balance::Economy>(project, *preferred), options};
        const rules::Catalog& catalog = found.economy->catalog();
        for (const auto& [item, amount] : wanted->map())
            found.request.targets.push_back({catalog.indexOf(ItemId(item)), amount.number() / period});
        for (const ItemId& item : *supplied)
            found.request.supplied.push_back(catalog.indexOf(item));
        for (const RecipeId& recipe : *excluded)
            found.request.excluded.push_back(catalog.indexOf(recipe));
        for (const RecipeId& recipe : *only)
            (found.request.only ? *found.request.only : found.request.only.emplace())
                .push_back(catalog.indexOf(recipe));
        Result<balance::RatePlan> plan = planRates(*found.economy, found.request, effort.stop);
        if (!plan)
            return plan.error();
        found.plan = std::move(*plan);
        return Study::Presentation([this, found] { show(found); });
    });
}

void PlanPanel::show(Answer answer)
{
    const auto& [economy, request, plan] = m_shown.emplace(std::move(answer));
    const RecordIndex names(economy->catalog().project());
    if (plan.causes.empty()) {
        present({report::Sentence{report::planSummary(*economy, plan)}, report::stepSheet(*economy, plan, names),
                 report::supplySheet(*economy, plan, names)});
        return;
    }
    report::Sheet causes{"What stands in the way", {"Item", "Cause and remedy"}};
    for (const auto& [item, message] : plan.causes)
        causes.rows.push_back(
            {{economy->nameOf(item), message}, RecordRef{RecordKind::Item, RecordId(economy->idOf(item))}});
    present({report::Sentence{"There is no plan.", report::Mood::Bad}, causes});
}

void PlanPanel::addScenario()
{
    const auto& [economy, request, plan] = *m_shown;
    Result<Scenario> scenario = scenarioFor(*economy, request, plan);
    if (scenario)
        scenario->name = "Plan for " + economy->nameOf(request.targets.front().item);
    const Result<RecordRef> added =
        scenario ? addRecord(document(), RecordKind::Scenario, withoutId(*scenario)) : scenario.error();
    if (added)
        Q_EMIT simulationRequested(*added);
    else
        study().failure->setText(sentenceOf(added.error()));
}

} // namespace craftwright::editor
