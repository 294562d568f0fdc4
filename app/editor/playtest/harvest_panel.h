#pragma once

#include "app/editor/playtest/bench.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QSpinBox;
class QTreeWidget;

namespace craftwright::editor {

class ObstacleNote;

/// Those of the sources, then those of the items that are gathered.
std::vector<const rules::CompiledAction*> harvestsOf(const rules::Catalog& catalog);

/// What can be worked by hand, with how much of each is left.
class HarvestPanel : public QFrame {
    Q_OBJECT

public:
    explicit HarvestPanel(Bench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    const rules::CompiledAction& chosen() const;
    void harvest();
    void refresh();

    Bench& m_bench;
    std::vector<const rules::CompiledAction*> m_harvests;
    QTreeWidget* m_list;
    QLabel* m_details;
    QSpinBox* m_rounds;
    QPushButton* m_harvest;
    ObstacleNote* m_obstacle;
};

} // namespace craftwright::editor
