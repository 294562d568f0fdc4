#pragma once

#include "app/editor/playtest/bench.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListView;

namespace craftwright::editor {

/// The game's crafting menu: the station in use, and the recipes by category, each with whether it can be crafted.
class RecipeMenu : public QFrame {
    Q_OBJECT

public:
    explicit RecipeMenu(Bench& bench);

private:
    class Model;

    void fillCategories();
    void fillStationMenu(QMenu& menu);
    void refresh();

    Bench& m_bench;
    std::vector<rules::OwnerIndex> m_placements;
    Model* m_model;
    QComboBox* m_stations;
    QWidget* m_stationTools;
    QWidget* m_collect;
    QLineEdit* m_search;
    QComboBox* m_categories;
    QCheckBox* m_craftableOnly;
    QListView* m_list;
};

} // namespace craftwright::editor
