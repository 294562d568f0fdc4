#pragma once

#include "app/editor/playtest/bench.h"

#include <QFrame>

#include <deque>

namespace craftwright::editor {

class Banner;
class Document;

/// The panes of one sitting: the crafting menu, the open recipe with the queue and timeline, and the inventories.
/// The bench must outlive it.
class BenchView : public QFrame {
    Q_OBJECT

public:
    BenchView(Bench& bench, const Document& document);

    /// The panes come one by one, so that the window goes on answering.
    bool isComplete() const { return m_steps.empty(); }

Q_SIGNALS:
    void editRequested(const craftwright::RecordRef& recipe);

private:
    void buildNext();
    QWidget* makeInventories(const Document& document);

    Bench& m_bench;
    Banner* m_refusal;
    std::deque<std::function<void()>> m_steps;
};

} // namespace craftwright::editor
