#pragma once

#include "app/editor/playtest/bench.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace craftwright::editor {

class ObstacleNote;

/// The open recipe: what the player has of what it needs, why it cannot be crafted, and the button that crafts it.
class RecipeCard : public QFrame {
    Q_OBJECT

public:
    explicit RecipeCard(Bench& bench);

Q_SIGNALS:
    void editRequested(const craftwright::RecordRef& recipe);

private:
    rules::Request request() const;
    void showRecipe();
    void showNeeds();
    void refresh();
    void craft();

    Bench& m_bench;
    std::optional<rules::RecipeIndex> m_shown;
    QLabel* m_title;
    QLabel* m_description;
    QLabel* m_makes;
    QGridLayout* m_needs;
    /// One for each option of the recipe.
    std::vector<QLabel*> m_tallies;
    ObstacleNote* m_obstacle;
    QSpinBox* m_rounds;
    QPushButton* m_most;
    QPushButton* m_craft;
};

} // namespace craftwright::editor
