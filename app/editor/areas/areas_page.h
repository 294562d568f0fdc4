#pragma once

#include "app/editor/areas/area_map.h"
#include "app/editor/widgets/page.h"

class QActionGroup;
class QComboBox;
class QLabel;
class QListWidget;
class QMenu;
class QStackedWidget;

namespace craftwright::editor {

class Form;
class Inspector;
class RecordActions;
class RecordCombo;

/// The areas of one level as a list and as a map, and the form of what is selected.
class AreasPage : public Page {
    Q_OBJECT

public:
    explicit AreasPage(Document& document);

    void reveal(const RecordRef& record, const FieldPath& field) override;
    std::optional<RecordRef> currentRecord() const override;

private:
    void layOut();
    QWidget* makeTools();
    QWidget* makeMapButton();
    void connectMap();

    void select(const AreaMap::Selection& selection);
    void chooseTool(std::optional<AreaShape> shape);
    void addArea(Area area);
    void addInView(AreaShape shape);
    void deleteSelection();
    void fillPlacingMenu(QMenu& menu, QPointF point);
    void followScenario();
    void showState();
    void fillLevels();
    void fillList();

    Document& m_document;
    std::string m_level;
    std::optional<RecordRef> m_scenario;
    AreaMap::Selection m_selection;
    /// One for each row of the list.
    std::vector<RecordRef> m_listed;
    AreaMap* m_map;
    QComboBox* m_levels;
    RecordCombo* m_scenarios;
    QListWidget* m_list;
    QActionGroup* m_tools;
    QLabel* m_count;
    QLabel* m_hint;
    Form* m_scenarioForm;
    QStackedWidget* m_forms;
    RecordActions* m_actions = nullptr;
    Inspector* m_inspector = nullptr;
};

} // namespace craftwright::editor
