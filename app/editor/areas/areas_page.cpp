#include "app/editor/areas/areas_page.h"

#include "app/editor/areas/map_dialog.h"
#include "app/editor/document/record_edits.h"
#include "app/editor/pictures/picture_picker.h"
#include "app/editor/records/inspector.h"
#include "app/editor/records/record_actions.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/record_combo.h"

#include <QActionGroup>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QSplitter>
#include <QStackedWidget>

#include <set>

namespace craftwright::editor {
namespace {

struct MapTool {
    std::optional<AreaShape> shape;
    const char* name;
    const char* iconName;
    Qt::Key key;
    const char* hint;
};

constexpr auto mapTools = std::to_array<MapTool>({
    {{}, "Select", "select", Qt::Key_V, "Drag a shape to move it, or the ground to look around. Scroll to zoom."},
    {AreaShape::Box, "Box", "box", Qt::Key_B, "Drag from one corner of the box to the other."},
    {AreaShape::Sphere, "Sphere", "sphere", Qt::Key_S, "Drag from the centre of the sphere to its edge."},
    {AreaShape::Spline, "Spline", "spline", Qt::Key_P,
     "Click each corner, then double-click or press Enter. Esc gives up."},
});

QIcon iconOf(const Area& area)
{
    const auto* tool = std::ranges::find(mapTools, area.shape, &MapTool::shape);
    return icon(area.shape && tool != mapTools.end() ? tool->iconName : "area");
}

} // namespace

AreasPage::AreasPage(Document& document)
    : m_document(document),
      m_map(new AreaMap(document)),
      m_levels(comboBox("Level")),
      m_scenarios(new RecordCombo(document, RecordKind::Scenario, "No scenario")),
      m_list(new QListWidget),
      m_tools(new QActionGroup(this)),
      m_count(label({}, "muted")),
      m_hint(new ElidedLabel("hint")),
      m_scenarioForm(new Form(document, RecordKind::Scenario)),
      m_forms(new QStackedWidget)
{
    m_actions = new RecordActions(*this, document);
    m_inspector =
        new Inspector(document, RecordKind::Area, {m_actions->duplicate, m_actions->rename, m_actions->remove});
    layOut();
    connectMap();

    connect(&m_inspector->form(), &Form::revealRequested, this, &Page::revealRequested);
    connect(&m_inspector->form(), &Form::renameRequested, m_actions->rename, &QAction::trigger);
    connect(m_scenarioForm, &Form::revealRequested, this, &Page::revealRequested);
    connect(m_scenarioForm, &Form::renameRequested, this, [this] { Q_EMIT revealRequested(*m_scenario, "id"); });
    connect(m_scenarios, &RecordCombo::updated, this, &AreasPage::followScenario);
    connect(m_levels, &QComboBox::activated, this, [this] {
        m_level = m_levels->currentData().toString().toStdString();
        m_scenarios->setCurrentIndex(0);
        select({});
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0)
            return;
        select(m_listed.at(static_cast<std::size_t>(row)));
        m_map->bringIntoView(*m_document.find<Area>(*currentRecord()));
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (auto* area = std::get_if<RecordRef>(&m_selection))
            *area = followed(*area, change, m_document);
        showState();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_level.clear();
        chooseTool({});
        select({});
    });
    chooseTool({});
    showState();
}

void AreasPage::reveal(const RecordRef& record, const FieldPath& field)
{
    select(record);
    if (const Area* area = m_document.find<Area>(record))
        m_map->bringIntoView(*area);
    if (!field.empty())
        m_inspector->reveal(field);
}

std::optional<RecordRef> AreasPage::currentRecord() const
{
    const auto* area = std::get_if<RecordRef>(&m_selection);
    return area && m_document.project().find(*area) ? std::optional(*area) : std::nullopt;
}

void AreasPage::layOut()
{
    QPushButton* add = button("New area", whiteIcon("add"), "primary");
    add->setMenu(new QMenu(add));
    for (const MapTool& tool : std::span(mapTools).subspan(1))
        add->menu()->addAction(icon(tool.iconName), tool.name, this, [this, &tool] { addInView(*tool.shape); });
    add->menu()->addAction(icon("area"), "Everywhere", this, [this] { addInView(AreaShape::Everywhere); });

    QPushButton* place = button("Place", icon("station"));
    place->setMenu(new QMenu(place));
    connect(place->menu(), &QMenu::aboutToShow, this, [this, place] {
        place->menu()->clear();
        fillPlacingMenu(*place->menu(), m_map->camera().world().center());
    });
    connect(m_scenarios, &RecordCombo::updated, place,
            [this, place] { place->setVisible(m_scenarios->record().has_value()); });
    place->hide();
    m_scenarios->setToolTip("Shows a scenario's stations and crafters on the map.");

    m_list->setAccessibleName("Areas");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setUniformItemSizes(true);
    m_forms->addWidget(new EmptyState(icon("area", &Theme::faint), "Nothing selected",
                                      "An area is a tagged part of the world: a biome, a town, a cave. Click one to "
                                      "edit it, or pick Box, Sphere or Spline above the map and draw one."));
    m_forms->addWidget(m_inspector);
    m_forms->addWidget(m_scenarioForm);
    setLayout(column(
        {pageBar({label("Areas", "title"), m_count, m_levels, Stretch(), makeMapButton(), m_scenarios, place, add}),
         sideBySide({framed(column({m_list}, 0, {6, 6, 6, 6}), "surface"),
                     framed(column({makeTools(), m_map, framed(row({m_hint}, 0, {12, 6, 12, 6}), "footer")}, 0), ""),
                     m_forms},
                    {180, 840, 400}, "areas")},
        0));
    setFocusProxy(m_map);
}

QWidget* AreasPage::makeMapButton()
{
    QPushButton* made = button("Map picture", icon("picture"));
    auto* menu = new QMenu(made);
    made->setMenu(menu);
    menu->addAction("Choose a picture…", this, [this] {
        if (const QString file = askForPictureFile(this, "Choose the level's map"); !file.isEmpty()) {
            placeMapWithDialog(this, m_document, m_level, file);
            m_map->fitAll();
        }
    });
    QAction* scale =
        menu->addAction("Set it to scale…", this, [this] { placeMapWithDialog(this, m_document, m_level); });
    QAction* remove =
        menu->addAction("Remove it", this, [this] { tellIfFailed(this, removeMap(m_document, m_level)); });
    connect(menu, &QMenu::aboutToShow, this, [this, scale, remove] {
        for (QAction* action : {scale, remove})
            action->setEnabled(mapOf(m_document.project(), m_level) != nullptr);
    });
    return made;
}

QWidget* AreasPage::makeTools()
{
    QHBoxLayout* tools = row({}, 2, {8, 5, 8, 5});
    const auto offer = [&](const QString& iconName, const QString& name, Qt::Key key) {
        QAction* action = m_map->addAction(icon(iconName), name, key);
        action->setShortcutContext(Qt::WidgetShortcut);
        tools->addWidget(toolButton(action));
        return action;
    };
    for (const MapTool& tool : mapTools) {
        QAction* action = m_tools->addAction(offer(tool.iconName, tool.name, tool.key));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, &tool] {
            chooseTool(tool.shape);
            m_map->setFocus();
        });
        static_cast<QToolButton*>(tools->itemAt(tools->count() - 1)->widget())
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }

    auto* height = new QSpinBox;
    height->setAccessibleName("Height");
    height->setToolTip("The height at which the areas under the pointer are looked up.");
    height->setRange(-1'000'000, 1'000'000);
    height->setSingleStep(100);
    height->setSuffix(" cm");
    height->setFixedWidth(110);
    connect(height, &QSpinBox::valueChanged, this,
            [this](int value) { m_map->setHeight({static_cast<double>(value)}); });
    tools->addStretch();
    tools->addLayout(row({label("Height", "muted"), height}, 8, {0, 0, 6, 0}));
    connect(offer("fit", "Show everything", Qt::Key_F), &QAction::triggered, m_map, &AreaMap::fitAll);
    return framed(tools, "bar");
}

void AreasPage::connectMap()
{
    connect(m_map, &AreaMap::selectionRequested, this, &AreasPage::select);
    connect(m_map, &AreaMap::drawn, this, &AreasPage::addArea);
    connect(m_map, &AreaMap::drawingCancelled, this, [this] { chooseTool({}); });
    connect(m_map, &AreaMap::deletionRequested, this, &AreasPage::deleteSelection);
    connect(m_map, &AreaMap::refused, this, [this](const Failure& failure) { Q_EMIT remarked(sentenceOf(failure)); });
    m_map->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_map, &QWidget::customContextMenuRequested, this, [this](QPoint pixel) {
        QMenu menu(this);
        if (currentRecord())
            menu.addActions(actions());
        else if (m_selection != AreaMap::Selection())
            menu.addAction(icon("delete"), "Remove from the scenario", this, &AreasPage::deleteSelection);
        if (m_scenario)
            fillPlacingMenu(*menu.addMenu(icon("station"), "Place here"), m_map->camera().toWorld(pixel));
        menu.addAction(icon("fit"), "Show everything", m_map, &AreaMap::fitAll);
        menu.exec(m_map->mapToGlobal(pixel));
    });
}

void AreasPage::select(const AreaMap::Selection& selection)
{
    finishTyping();
    m_selection = selection;
    showState();
    if (const auto* entry = std::get_if<FieldPath>(&selection)) {
        m_scenarioForm->reveal(*entry);
        m_map->setFocus();
    }
}

void AreasPage::chooseTool(std::optional<AreaShape> shape)
{
    const auto* tool = std::ranges::find(mapTools, shape, &MapTool::shape);
    m_tools->actions().at(tool - mapTools.begin())->setChecked(true);
    m_map->setTool(shape);
    showState();
}

void AreasPage::addArea(Area area)
{
    area.level = m_level;
    chooseTool({});
    if (const auto added = addRecord(m_document, RecordKind::Area, withoutId(area))) {
        select(*added);
        m_inspector->reveal("name");
    } else {
        Q_EMIT remarked(sentenceOf(added.error()));
    }
}

void AreasPage::addInView(AreaShape shape)
{
    const MapCamera& camera = m_map->camera();
    const QPointF centre = camera.world().center();
    const double reach = camera.roundLength(50).value;
    std::vector points{centre - QPointF(reach, reach), centre + QPointF(reach, -reach), centre + QPointF(reach, reach)};
    if (shape == AreaShape::Sphere)
        points = {centre, centre + QPointF(reach, 0)};
    finishTyping();
    addArea(drawnArea(shape, points, camera.roundLength(10)));
}

void AreasPage::deleteSelection()
{
    const auto* entry = std::get_if<FieldPath>(&m_selection);
    if (!entry || !m_scenario) {
        m_actions->remove->trigger();
        return;
    }
    const SetField removal{*m_scenario, *entry};
    select({});
    if (const Result<> done = setField(m_document, removal); !done)
        Q_EMIT remarked(sentenceOf(done.error()));
}

void AreasPage::fillPlacingMenu(QMenu& menu, QPointF point)
{
    point = snapped(point, m_map->camera().roundLength(2));
    const auto offer = [&](const QString& iconName, const QString& name, const StationId& station) {
        menu.addAction(icon(iconName), withoutMnemonic(name), this, [this, point, station] {
            if (const auto entry = addMarker(m_document, *m_scenario, station, {point.x(), point.y()}))
                select(*entry);
            else
                Q_EMIT remarked(sentenceOf(entry.error()));
        });
    };
    offer("crafter", "Crafter", {});
    menu.addSeparator();
    for (const Station& station : m_document.project().all<Station>())
        offer("station", toQt(station.displayName()), station.id);
}

void AreasPage::followScenario()
{
    if (m_scenario == m_scenarios->record())
        return;
    m_scenario = m_scenarios->record();
    const auto* scenario = m_scenario ? m_document.find<Scenario>(*m_scenario) : nullptr;
    if (!currentRecord() || (scenario && !equalIgnoringCase(scenario->level, m_level)))
        m_selection = {};
    if (scenario)
        m_level = scenario->level;
    showState();
}

void AreasPage::showState()
{
    const auto* entry = std::get_if<FieldPath>(&m_selection);
    const bool isMarker =
        entry && m_scenario && valueAt(m_document.project().content(*m_scenario).value_or(Value()), *entry);
    const auto record = currentRecord();
    const auto* area = record ? m_document.find<Area>(*record) : nullptr;
    if (area) {
        m_level = area->level;
        m_inspector->setRecord(*record);
    } else if (isMarker) {
        m_scenarioForm->setRecord(*m_scenario);
    } else {
        m_selection = {};
    }
    fillLevels();
    fillList();
    m_map->setContent(m_level, m_scenario);
    m_map->setSelection(m_selection);
    m_forms->setCurrentIndex(area ? 1 : isMarker ? 2 : 0);
    m_actions->setEnabled(area != nullptr);
    m_count->setText(QString::number(m_listed.size()));

    const MapTool& tool = mapTools.at(static_cast<std::size_t>(m_tools->actions().indexOf(m_tools->checkedAction())));
    const bool editsSpline = !tool.shape && area && area->shape == AreaShape::Spline;
    m_hint->setText(editsSpline ? "Drag a small dot to add a point. Double-click a point to remove it." : tool.hint);
}

void AreasPage::fillLevels()
{
    std::set<Name<TextRole::Plain>> levels;
    for (const Area& area : m_document.project().all<Area>())
        levels.emplace(area.level);
    for (const LevelMap& map : m_document.project().head.settings.maps)
        levels.emplace(map.level);
    if (m_scenario || levels.empty())
        levels.emplace(m_level);
    const auto shown = levels.find(Name<TextRole::Plain>(m_level));
    m_level = (shown == levels.end() ? levels.begin() : shown)->text();

    m_levels->clear();
    for (const auto& level : levels)
        m_levels->addItem(level.empty() ? "No level" : "Level: " + toQt(level.text()), toQt(level.text()));
    m_levels->setCurrentIndex(m_levels->findData(toQt(m_level)));
    m_levels->setVisible(levels.size() > 1 || !m_level.empty());
}

void AreasPage::fillList()
{
    std::vector<const Area*> areas;
    for (const Area& area : m_document.project().all<Area>()) {
        if (equalIgnoringCase(area.level, m_level))
            areas.push_back(&area);
    }
    std::ranges::stable_sort(areas, canonicallyBefore, &Area::displayName);

    // Rows are reused, so that the list stays where it is scrolled to.
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > std::ssize(areas))
        delete m_list->takeItem(m_list->count() - 1);
    while (m_list->count() < std::ssize(areas))
        m_list->addItem(QString());
    m_listed.clear();
    int current = -1;
    for (int row = 0; const Area* area : areas) {
        m_listed.push_back(m_document.refOf(RecordKind::Area, *area));
        m_list->item(row)->setText(toQt(area->displayName()).simplified());
        m_list->item(row)->setIcon(iconOf(*area));
        current = m_selection == AreaMap::Selection(m_listed.back()) ? row : current;
        ++row;
    }
    m_list->setCurrentRow(current);
}

} // namespace craftwright::editor
