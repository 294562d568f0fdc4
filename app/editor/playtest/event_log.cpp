#include "app/editor/playtest/event_log.h"

#include "app/editor/playtest/bench_text.h"
#include "app/editor/style/theme.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace craftwright::editor {

EventLog::EventLog(const Bench& bench) : m_bench(bench), m_list(flatList({"Time", "Event"}, "Timeline"))
{
    setProperty("role", "surface");
    m_list->setHeaderHidden(true);
    m_list->setColumnWidth(0, 76);
    setLayout(column({row({label("Timeline", "heading")}, 0, {6, 0, 0, 0}), m_list}, 4, {10, 12, 0, 0}));
    connect(&bench, &Bench::changed, this, &EventLog::refresh);
    refresh();
}

void EventLog::refresh()
{
    constexpr std::size_t mostListed = 300;
    const std::span<const simulation::TraceEvent> trace = m_bench.trace();
    const std::size_t unread = trace.size() - std::exchange(m_eventsRead, trace.size());
    for (const simulation::TraceEvent& event : trace.last(std::min(unread, mostListed))) {
        const QString text = eventText(event, m_bench.vocabulary().index());
        if (text.isEmpty())
            continue;
        auto* entry = new QTreeWidgetItem({clockText(event.time), text});
        entry->setForeground(0, theme().faint);
        entry->setToolTip(1, plainTip(text));
        m_list->insertTopLevelItem(0, entry);
    }
    while (std::cmp_greater(m_list->topLevelItemCount(), mostListed))
        delete m_list->takeTopLevelItem(m_list->topLevelItemCount() - 1);
}

} // namespace craftwright::editor
