#pragma once

#include "app/editor/playtest/bench.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QTreeWidget;

namespace craftwright::editor {

class ObstacleNote;

/// One vendor's counter: its offers, and what else it would take of the player's.
class TradePanel : public QFrame {
    Q_OBJECT

public:
    explicit TradePanel(Bench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    const rules::CompiledVendor& vendor() const;
    std::optional<rules::ItemIndex> chosen() const;
    void trade(Verb verb);
    void listItems();
    void refresh();

    Bench& m_bench;
    std::vector<rules::ItemIndex> m_items;
    QComboBox* m_vendors;
    QLabel* m_purse;
    QTreeWidget* m_list;
    QSpinBox* m_lots;
    QPushButton* m_buy;
    QPushButton* m_sell;
    ObstacleNote* m_obstacle;
};

} // namespace craftwright::editor
