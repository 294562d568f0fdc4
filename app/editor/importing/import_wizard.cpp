#include "app/editor/importing/import_wizard.h"

#include "app/editor/findings/sheet_view.h"
#include "app/editor/importing/mapping_grid.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QScreen>
#include <QTabWidget>
#include <QtConcurrentRun>

namespace craftwright::editor {
namespace {

struct ResultTab {
    const char* name;
    report::Sheet ImportOutcome::* sheet;
};

constexpr std::array resultTabs{
    ResultTab{"Recipes", &ImportOutcome::recipes}, ResultTab{"Items", &ImportOutcome::items},
    ResultTab{"Changes", &ImportOutcome::changes}, ResultTab{"Notes", &ImportOutcome::notes}};

} // namespace

ImportWizard::ImportWizard(QWidget* parent, Request request)
    : QDialog(parent),
      m_request(std::move(request)),
      m_tables(comboBox("Table")),
      m_holds(comboBox("It holds")),
      m_grid(new MappingGrid),
      m_failure(new Banner(Tone::Failure)),
      m_results(new QTabWidget),
      m_tallies(label("Reading…", "muted")),
      m_asNew(new QCheckBox("As a new project")),
      m_name(new QLineEdit(m_request.mappingName)),
      m_import(button("Import", {}, "primary"))
{
    const QStringList& sources = m_request.sources;
    const QString title = "Import " + (sources.size() == 1 ? QFileInfo(sources.front()).fileName()
                                                           : counted(static_cast<std::size_t>(sources.size()), "file"));
    setWindowTitle(title);
    setAccessibleName(title);
    for (const ResultTab& tab : resultTabs) {
        auto* view = new SheetView(tab.name);
        view->setProperty("role", "boxed");
        m_results->addTab(view, tab.name);
    }
    QSplitter* panes = sideBySide({makeMappingPane(), m_results}, {300, 260}, "import");
    panes->setOrientation(Qt::Vertical);
    setLayout(column({m_failure, panes, makeFooter()}, 10, {18, 14, 18, 14}));
    resize(QSize(1240, 780).boundedTo(screen()->availableSize() - QSize(60, 70)));
    connect(&m_planning, &QFutureWatcherBase::finished, this, [this] {
        m_isPlanning = false;
        m_outcome = m_planning.future().takeResult();
        showOutcome();
    });
    replan();
}

QWidget* ImportWizard::makeMappingPane()
{
    using importers::DecimalMark;
    for (const Choice& choice : importers::holdsChoices())
        m_holds->addItem(toQt(choice.label));
    m_tables->setMinimumWidth(260);
    QComboBox* decimals = comboBox("Decimals");
    decimals->addItems({"As the sheet shows", "Point: 1,500.25", "Comma: 1.500,25"});
    decimals->setCurrentIndex(static_cast<int>(m_request.mapping.decimal));
    QComboBox* encodings = comboBox("Encoding");
    encodings->addItem("Unicode", "");
    for (const auto& [name, key] : {std::pair("Western", "windows-1252"),
                                    {"Central European", "windows-1250"},
                                    {"Cyrillic", "windows-1251"},
                                    {"Turkish", "windows-1254"},
                                    {"Japanese", "Shift_JIS"},
                                    {"Simplified Chinese", "GB18030"},
                                    {"Traditional Chinese", "Big5"},
                                    {"Korean", "windows-949"},
                                    {"UTF-16", "UTF-16LE"}})
        encodings->addItem(name, key);
    if (const QString own = toQt(m_request.mapping.encoding); encodings->findData(own) < 0)
        encodings->addItem(own, own);
    encodings->setCurrentIndex(encodings->findData(toQt(m_request.mapping.encoding)));

    connect(m_tables, &QComboBox::activated, this, &ImportWizard::showTable);
    connect(m_holds, &QComboBox::activated, this, [this](int index) {
        importers::TableMapping& table = tableMapping();
        const auto holds = static_cast<importers::Holds>(index);
        // The roles of another kind of table mean nothing here: an empty one is proposed anew.
        if (table.holds == importers::Holds::Nothing || kindHeld(*table.holds) != kindHeld(holds)) {
            for (const auto& [heading, role] : importers::TableMapping(table).columns)
                table.columns[heading].clear();
        }
        table.holds = holds;
        replan();
    });
    connect(m_grid, &MappingGrid::roleChosen, this, [this](const std::string& heading, const std::string& role) {
        tableMapping().columns[heading] = role;
        replan();
    });
    connect(decimals, &QComboBox::activated, this, [this](int index) {
        m_request.mapping.decimal = static_cast<DecimalMark>(index);
        replan();
    });
    connect(encodings, &QComboBox::activated, this, [this, encodings] {
        m_request.mapping.encoding = encodings->currentData().toString().toStdString();
        replan();
    });
    m_mappingPane = framed(column({row({label("Table"), m_tables, label("has"), m_holds, Stretch(), label("Decimals"),
                                        decimals, label("Encoding"), encodings}),
                                   m_grid},
                                  10, {0, 0, 0, 8}),
                           "");
    m_mappingPane->setVisible(m_request.format->isMapped);
    return m_mappingPane;
}

QBoxLayout* ImportWizard::makeFooter()
{
    QLabel* remember = label("Remember as");
    m_name->setAccessibleName("Remember as");
    m_name->setPlaceholderText("Do not remember");
    m_name->setToolTip("File › Import again then repeats this import in one step.");
    m_name->setFixedWidth(170);
    m_asNew->setAccessibleName(m_asNew->text());
    QPushButton* cancel = button("Cancel");
    m_import->setDefault(true);
    connect(m_asNew, &QCheckBox::toggled, this, &ImportWizard::replan);
    connect(m_import, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    if (!m_request.project)
        m_asNew->hide();
    if (!m_request.format->isMapped) {
        remember->hide();
        m_name->hide();
    }
    auto* progression = new QCheckBox("With research, build costs and fuel");
    progression->setAccessibleName("Progression");
    progression->setToolTip("Also gathering and hand crafting, so that a player can start from nothing.");
    connect(progression, &QCheckBox::toggled, this, [this](bool isWanted) {
        m_request.withProgression = isWanted;
        replan();
    });
    if (!m_request.format->offersProgression)
        progression->hide();
    return row({m_tallies, Stretch(), progression, m_asNew, remember, m_name, m_import, cancel}, 10);
}

bool ImportWizard::startsProject() const
{
    return !m_request.project || m_asNew->isChecked();
}

QString ImportWizard::mappingName() const
{
    return m_name->isHidden() ? QString() : m_name->text().trimmed();
}

importers::TableMapping& ImportWizard::tableMapping()
{
    return m_request.mapping.tables.at(static_cast<std::size_t>(m_tables->currentIndex()));
}

void ImportWizard::replan()
{
    m_import->setEnabled(false);
    m_isPlanning = true;
    m_planning.cancel();
    m_planning.setFuture(
        QtConcurrent::run([request = m_request, into = startsProject() ? Project() : *m_request.project] {
            return outcomeOf(*request.format, request.sources, into,
                             {.mapping = request.mapping, .withProgression = request.withProgression});
        }));
}

void ImportWizard::showOutcome()
{
    const Result<importers::ImportPlan>& plan = m_outcome->plan;
    const bool isSound = plan && plan->isSound();
    const QString fault = !plan ? sentenceOf(plan.error()) : isSound ? "" : toQt(plan->diagnostics.front().message);
    m_failure->setText(fault);
    m_import->setEnabled(isSound);
    m_tallies->setText(isSound ? talliesText(*plan) : "Nothing can be imported yet.");
    for (int index = 0; const ResultTab& tab : resultTabs) {
        const report::Sheet& sheet = *m_outcome.*tab.sheet;
        static_cast<SheetView*>(m_results->widget(index))->setSheet(sheet);
        m_results->setTabText(index,
                              index < 2 ? QString(tab.name) : QString("%1 (%2)").arg(tab.name).arg(sheet.rows.size()));
        m_results->setTabVisible(index++, !sheet.rows.empty());
    }
    const int shown = std::max(m_tables->currentIndex(), 0);
    m_tables->clear();
    if (plan) {
        m_request.mapping = plan->mapping;
        for (const importers::TablePreview& table : plan->tables)
            m_tables->addItem(toQt(table.label) + " (" + counted(table.rowCount, "row") + ')');
        m_tables->setCurrentIndex(std::min(shown, m_tables->count() - 1));
    }
    if (const auto first = std::ranges::find_if(
            resultTabs, [&](const ResultTab& tab) { return !(*m_outcome.*tab.sheet).rows.empty(); });
        !m_wasSound || !isSound)
        m_results->setCurrentIndex(static_cast<int>(first - resultTabs.begin()));
    m_wasSound = isSound;
    m_mappingPane->setVisible(m_request.format->isMapped && (!plan || !plan->tables.empty()));
    showTable();
}

void ImportWizard::showTable()
{
    const bool hasTable = m_tables->currentIndex() >= 0;
    m_holds->setEnabled(hasTable);
    m_tables->setEnabled(hasTable);
    const importers::TablePreview table =
        hasTable ? plan().tables.begin()[m_tables->currentIndex()] : importers::TablePreview();
    m_holds->setCurrentIndex(static_cast<int>(table.holds));
    m_grid->present(table, hasTable ? plan().diagnostics : Diagnostics());
}

} // namespace craftwright::editor
