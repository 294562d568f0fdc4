// Each change of a world is one operation, and its events fire after it: those of inventories, then the others in the
// order they happened, then one QueueChanged for each queue that changed. OwnerAdded is the first event of an owner,
// and OwnerRemoved its last. A listener may call back into the rules. It gets its result at once, and the events of its
// call follow those that are due.
#pragma once

#include "engine/rules/catalog/units.h"
#include "engine/rules/containers/indices.h"

#include <optional>

namespace craftwright::rules {

/// With the fields that each kind fills, beside `owner`.
enum class EventKind {
    /// inventory, item, change, total. A change of 0 is a stack that moved or changed within the inventory.
    InventoryChanged,
    /// item, change
    Dropped,

    // These have queue, recipe and job; requester and isOfStage if they apply.
    Queued,
    /// stage
    StageEnded,
    /// The outcome has a message; succeeded
    Message,
    /// The round's outputs wait for room.
    Waiting,
    /// A round is finished and all its outputs are handed out.
    Crafted,
    /// queuedAt
    Completed,
    Cancelled,

    /// queue
    QueueChanged,
    /// recipe, and book if one brought it
    Unlocked,
    /// It was placed, destroyed or upgraded, or its settings changed.
    StationChanged,
    /// Its place, levels, tags or quests changed.
    CrafterChanged,
    // These have area, and no owner.
    AreaMoved,
    AreaRemoved,
    AreaAdded,

    OwnerAdded,
    OwnerRemoved,
    /// A round of gathering began or ended: see OwnerState::gathering.
    GatheringChanged,
    // These have inventory, item and change.
    Broken,
    Spoiled,
    /// book
    BookLearnt,
    /// area, and no owner: its tags, priority or falloff.
    AreaChanged,
};

struct Event {
    EventKind kind = EventKind::QueueChanged;
    OwnerIndex owner{};
    QueueIndex queue{};
    RecipeIndex recipe{};
    JobId job{};
    Time queuedAt{};
    InventoryIndex inventory{};
    ItemIndex item{};
    Units change;
    /// What the inventory held of the item right after this change.
    Units total;
    std::uint32_t stage = 0;
    AreaSlot area{};
    std::optional<BookIndex> book;
    bool succeeded = true;
    /// The crafter whose job is in an unattended station's queue.
    std::optional<OwnerIndex> requester;
    /// It is about `stage` alone, of a recipe whose stages are jobs.
    bool isOfStage = false;
};

class EventKinds {
public:
    constexpr EventKinds(std::initializer_list<EventKind> kinds = {})
    {
        for (const EventKind kind : kinds)
            m_bits |= bit(kind);
    }
    static constexpr EventKinds all()
    {
        EventKinds kinds;
        kinds.m_bits = ~0U;
        return kinds;
    }

    constexpr bool has(EventKind kind) const { return (m_bits & bit(kind)) != 0; }
    constexpr bool hasAny(EventKinds kinds) const { return (m_bits & kinds.m_bits) != 0; }
    constexpr void add(EventKinds other) { m_bits |= other.m_bits; }

private:
    static constexpr unsigned bit(EventKind kind) { return 1U << static_cast<unsigned>(kind); }

    unsigned m_bits = 0;
};

class Listener {
public:
    virtual void notice(const Event& event) = 0;

protected:
    ~Listener() = default;
};

} // namespace craftwright::rules
