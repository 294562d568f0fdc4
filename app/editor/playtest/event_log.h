#pragma once

#include "app/editor/playtest/bench.h"

#include <QFrame>

class QTreeWidget;

namespace craftwright::editor {

/// What has happened in the world, the latest first.
class EventLog : public QFrame {
public:
    explicit EventLog(const Bench& bench);

private:
    void refresh();

    const Bench& m_bench;
    QTreeWidget* m_list;
    std::size_t m_eventsRead = 0;
};

} // namespace craftwright::editor
