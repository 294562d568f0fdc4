#include "app/editor/progression/progression_page.h"

#include "app/charts/progression_charts.h"
#include "app/editor/findings/appraisal_banner.h"
#include "app/editor/findings/graph_view.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"
#include "app/editor/widgets/record_combo.h"
#include "engine/balance/phrases.h"
#include "engine/simulation/simulate.h"

namespace craftwright::editor {
namespace {

/// The one whose players have the most goals.
const Scenario* scenarioToTimeBy(const Project& project)
{
    const Scenario* best = nullptr;
    std::size_t most = 0;
    for (const Scenario& scenario : project.all<Scenario>()) {
        for (const Crafter& crafter : scenario.crafters) {
            if (!scenario.draft && crafter.goals.size() > most)
                std::tie(best, most) = std::pair(&scenario, crafter.goals.size());
        }
    }
    return best;
}

/// Those that are out of reach because nothing makes, yields or sells them.
std::vector<RecordId> sourcelessItems(const Appraisal* appraisal)
{
    std::vector<RecordId> items;
    if (!appraisal)
        return items;
    for (const auto& [item, cause] : appraisal->findings.unreachable) {
        const Item& written = *appraisal->economy.catalog()[item].written;
        if (!written.raw && !written.gather && appraisal->economy.reach().lacksAnyWay(item))
            items.push_back(written.id);
    }
    return items;
}

} // namespace

ProgressionPage::ProgressionPage(Document& document)
    : m_document(document),
      m_picker(new PickerEdit),
      m_grouping(comboBox("Grouping")),
      m_scenarios(new RecordCombo(document, RecordKind::Scenario, "No times")),
      m_failure(new Banner(Tone::Caution)),
      m_sourceless(new Banner(Tone::Info)),
      m_view(new GraphView("Tech tree", GraphView::Click::Traces)),
      m_hint(new ElidedLabel("hint")),
      m_panes(new QStackedWidget)
{
    const Field* item = Goal::table().find("item");
    m_picker->suggestFor(document, {item->type, item});
    m_picker->setPlaceholderText("The whole game, or up to…");
    m_picker->setAccessibleName("Up to");
    m_picker->setClearButtonEnabled(true);
    m_picker->findChild<QToolButton*>()->setIcon(icon("close"));
    m_picker->setMinimumWidth(200);
    m_picker->setMaximumWidth(260);
    m_grouping->addItems({"Grouped as suits", "Not grouped", "By book", "By station", "By tier"});
    m_grouping->setItemData(4, "A tier is how many stations or upgrades must be built, one after another.",
                            Qt::ToolTipRole);
    m_scenarios->setToolTip("Plays a scenario, and shows the median time at which each item is first made.");
    m_scenarios->setMaximumWidth(220);
    QToolButton* fit = toolButton("fit", "Fit to the window");
    QPushButton* exporter =
        m_view->makeExportButton([this] { return m_document.nameOf(m_goal.value_or(RecordRef())) + " progression"; });
    exporter->setEnabled(false);
    m_panes->addWidget(new EmptyState(
        icon("progression", &Theme::faint), "No progression to show",
        "Once some items are raw or harvested and the project has no errors, this shows what unlocks what."));
    m_panes->addWidget(framed(column({m_view, framed(row({m_hint}, 0, {12, 6, 12, 6}), "footer")}, 0), ""));
    setLayout(
        column({pageBar({label("Progression", "title"), m_picker, Stretch(), m_grouping, m_scenarios, fit, exporter}),
                appraisalBanner(document), m_failure, m_sourceless, m_panes},
               0));
    setFocusProxy(m_view);

    m_sourceless->addButton("Mark them as raw", [this] {
        std::vector<Edit> edits;
        for (const RecordId& item : sourcelessItems(m_document.economy().appraisal().get()))
            edits.emplace_back(SetField{{RecordKind::Item, item}, "raw", true});
        tellIfFailed(this, m_document.apply("mark " + counted(edits.size(), "item") + " as raw", edits));
    });
    connect(m_panes, &QStackedWidget::currentChanged, exporter,
            [exporter](int pane) { exporter->setEnabled(pane == 1); });
    connect(m_picker, &PickerEdit::picked, this, &ProgressionPage::readGoal);
    connect(m_picker, &QLineEdit::returnPressed, this, &ProgressionPage::readGoal);
    connect(m_picker, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty())
            readGoal();
    });
    connect(m_grouping, &QComboBox::currentIndexChanged, this, [this] {
        m_needsFitting = true;
        redraw();
    });
    connect(m_scenarios, &QComboBox::activated, this, &ProgressionPage::redraw);
    connect(fit, &QToolButton::clicked, m_view, &GraphView::showAll);
    connect(m_view, &GraphView::opened, this, [this](const RecordRef& record) { Q_EMIT revealRequested(record, {}); });
    connect(m_view, &GraphView::centred, this, [this](const RecordRef& record) { reveal(record, {}); });
    connect(&document.economy(), &LiveEconomy::updated, this, &ProgressionPage::redraw);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (m_goal)
            m_goal = followed(*m_goal, change, m_document);
    });
    connect(&document, &Document::replaced, this, [this] {
        m_goal.reset();
        m_forecasting.cancel();
        m_needsFitting = m_needsScenario = true;
    });
}

void ProgressionPage::reveal(const RecordRef& record, const FieldPath&)
{
    m_needsFitting |= m_goal != record;
    m_goal = record;
    redraw();
}

void ProgressionPage::showEvent(QShowEvent*)
{
    redraw();
}

void ProgressionPage::readGoal()
{
    const std::string typed = m_picker->text().trimmed().toStdString();
    const auto id = m_document.vocabulary().idOf(RecordKind::Item, typed);
    const Item* found = id ? m_document.index().find<Item>(*id) : nullptr;
    if (!typed.empty() && (!found || found->draft)) {
        m_failure->setText(id ? "There is no such item, or it is a draft." : sentenceOf(id.error()));
        return;
    }
    m_goal = found ? std::optional(RecordRef{RecordKind::Item, found->id}) : std::nullopt;
    m_needsFitting = true;
    redraw();
}

void ProgressionPage::forecast(const Project& project)
{
    if (const Scenario* telling = m_needsScenario ? scenarioToTimeBy(project) : nullptr) {
        m_needsScenario = false;
        m_scenarios->setRecord({RecordKind::Scenario, telling->id});
    }
    const Scenario* scenario =
        m_scenarios->record() ? project.find<Scenario>(m_scenarios->record()->id.text()) : nullptr;
    if (scenario && m_played && m_played->second == ScenarioId(scenario->id) &&
        playsAlike(m_played->first, project, scenario->id))
        return;
    m_forecasting.cancel();
    m_forecast.reset();
    m_played.reset();
    if (!scenario || scenario->draft)
        return;
    m_played.emplace(project, scenario->id);
    m_forecasting.start(
        [played = *m_played](const std::stop_token& stop) {
            return simulation::simulate(played.first, played.second, {.stop = stop});
        },
        [this](auto result) {
            if (result)
                m_forecast = std::make_shared<const simulation::SimulationResult>(std::move(*result));
            redraw();
            if (!result)
                m_failure->setText("There are no times. " + toQt(result.error().message));
        });
}

void ProgressionPage::redraw()
{
    if (!isVisible())
        return;
    const AppraisalPtr appraisal = m_document.economy().appraisal();
    m_drawing.cancel();
    m_failure->setText({});
    std::vector<std::string> names;
    for (const RecordId& item : sourcelessItems(appraisal.get()))
        names.push_back(appraisal->names.displayName(RecordKind::Item, item.text()));
    m_sourceless->setText(names.empty() ? ""
                                        : "Nothing gives " + toQt(balance::listText(names, "or")) +
                                              ", so players never get what needs them.");
    const auto isItem = [](const balance::Progression::Node& node) {
        return node.kind == balance::Progression::Kind::Item;
    };
    m_panes->setCurrentIndex(appraisal && std::ranges::any_of(appraisal->progression.nodes(), isItem) ? 1 : 0);
    if (m_panes->currentIndex() == 0)
        return;
    forecast(appraisal->names.project());
    const std::optional<rules::ItemIndex> item =
        m_goal ? appraisal->economy.catalog().find(ItemId(m_goal->id)) : std::nullopt;
    const auto& unreachable = appraisal->findings.unreachable;
    if (const auto missing = item ? unreachable.find(*item) : unreachable.end(); missing != unreachable.end())
        m_failure->setText("Players can never get it: " + toQt(missing->second) + ". This is the whole game.");
    if (!m_picker->isModified() || item)
        m_picker->setText(item ? toQt(m_document.vocabulary().label(RecordKind::Item, m_goal->id.text())) : "");
    m_hint->setText(
        QString(m_forecasting.isRunning() ? "Playing the scenario for its times… " : "") +
        (unreachable.empty() ? "" : counted(unreachable.size(), "item") + " out of reach left out. ") +
        "Arrows come from what is needed last. Click to light up all that a thing needs, double-click to open it.");
    const auto draw = [appraisal, item, forecast = m_forecast, folder = m_document.pictureFolder(),
                       row = m_grouping->currentIndex()](const std::stop_token&) {
        const charts::ProgressionView view{appraisal->progression, appraisal->names, folder,
                                           item ? appraisal->progression.find(*item) : std::nullopt, forecast.get()};
        return techTree(view, row == 0 ? groupingThatSuits(view) : static_cast<charts::Grouping>(row - 1));
    };
    m_drawing.start(draw, [this](charts::Graph tree) {
        m_view->setGraph(std::move(tree));
        if (std::exchange(m_needsFitting, false))
            m_view->showAll();
    });
}

} // namespace craftwright::editor
