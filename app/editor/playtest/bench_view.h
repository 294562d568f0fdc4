#pragma once

#include "app/editor/playtest/bench.h"

#include <QFrame>

class QLabel;

namespace craftwright::editor {

class Banner;
class Document;

/// The panes of one sitting: the crafting menu, the open recipe with the queue and timeline, and the inventories.
/// The bench must outlive it.
class BenchView : public QFrame {
    Q_OBJECT

public:
    BenchView(Bench& bench, const Document& document);

Q_SIGNALS:
    void editRequested(const craftwright::RecordRef& recipe);

private:
    QWidget* makeInventories(const Document& document);

    Bench& m_bench;
    Banner* m_refusal;
};

} // namespace craftwright::editor
