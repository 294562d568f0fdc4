#pragma once

#include "app/editor/playtest/remedies.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace craftwright::editor {

/// What keeps the player from something, with a link that gets past it.
class ObstacleNote : public QFrame {
    Q_OBJECT

public:
    explicit ObstacleNote(Bench& bench);

    void explain(const rules::Verdict& verdict, std::optional<Remedy> remedy);

private:
    QLabel* m_reason;
    QPushButton* m_mend;
    std::optional<Remedy> m_remedy;
};

} // namespace craftwright::editor
