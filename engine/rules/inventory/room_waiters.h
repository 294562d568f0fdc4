// The queues whose outputs wait for room in one inventory. They are filed by the items that they hold, so that finding
// the next one that can deliver does not cost more when thousands cannot.
#pragma once

#include "engine/rules/crafting/job.h"

namespace craftwright::rules {

class RoomWaiters {
public:
    bool empty() const { return m_count == 0; }
    /// Its ticket must be the highest so far.
    void add(QueueIndex index, const Queue& queue);
    void remove(const Queue& queue);

    /// The first after that ticket that holds an item for which `mayFit` is true.
    template <class MayFit>
    Maybe<QueueIndex> next(Ticket after, const Table<QueueIndex, Queue>& queues, const MayFit& mayFit);

private:
    struct Waiter {
        Ticket ticket{};
        QueueIndex queue{};
    };
    /// By ticket.
    using Line = Ring<Waiter>;

    /// How many in the line have that ticket or a lower one.
    static std::size_t countUpTo(const Line& line, Ticket ticket);
    /// Drops those that have delivered all they had of the item.
    static const Waiter* firstHolder(Line& line, ItemIndex item, Ticket after, const Table<QueueIndex, Queue>& queues);

    IndexMap<ItemIndex, Line> m_lines;
    std::size_t m_count = 0;
};

template <class MayFit>
Maybe<QueueIndex> RoomWaiters::next(Ticket after, const Table<QueueIndex, Queue>& queues, const MayFit& mayFit)
{
    const Waiter* first = nullptr;
    for (auto& [item, line] : m_lines) {
        const Waiter* waiter = !line.empty() && mayFit(item) ? firstHolder(line, item, after, queues) : nullptr;
        if (waiter && (!first || waiter->ticket < first->ticket))
            first = waiter;
    }
    return first ? Maybe(first->queue) : std::nullopt;
}

} // namespace craftwright::rules
