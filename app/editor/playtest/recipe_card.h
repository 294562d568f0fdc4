#pragma once

#include "app/editor/playtest/remedies.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace craftwright::editor {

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
    std::optional<Remedy> m_remedy;
    QLabel* m_title;
    QLabel* m_makes;
    QGridLayout* m_needs;
    /// One for each option of the recipe.
    std::vector<QLabel*> m_tallies;
    QLabel* m_reason;
    QPushButton* m_mend;
    QSpinBox* m_rounds;
    QPushButton* m_most;
    QPushButton* m_craft;
};

} // namespace craftwright::editor
