// The state of one run, and the few primitives by which it changes. The rules are the functions of crafting.h,
// stock.h and their neighbours: each makes one operation out of these. A world has no clock and no luck of its own;
// its time is set from outside, and its dice follow from the key that it is given.
#pragma once

#include "engine/rules/containers/timers.h"
#include "engine/rules/inventory/ground.h"
#include "engine/rules/inventory/ledger.h"
#include "engine/rules/inventory/room_waiters.h"
#include "engine/rules/world/events.h"
#include "engine/rules/world/world_setup.h"

namespace craftwright::rules {

/// A straight walk. Someone who stands still has arrived.
struct Walk {
    Position from;
    Position to;
    Time start{};
    Time arrival{};

    Position at(Time time) const;
};

/// Chosen units on their way to becoming a job.
struct Construction {
    RecipeIndex recipe{};
    std::optional<OwnerIndex> station;
    Inventory site;
};

/// Sums over an owner's queues.
struct QueueLoad {
    std::int32_t jobs = 0;
    std::int32_t running = 0;
    std::int32_t waiting = 0;
};

/// How long an owner's jobs were queued, and its queues ran or waited: sums in microseconds.
struct QueueTimes {
    double queued = 0;
    double running = 0;
    double waiting = 0;
    /// The share of `queued` of the jobs that were completed.
    double inJobs = 0;
    std::int64_t completed = 0;
};

struct alignas(cacheLine) OwnerState {
    const OwnerSetup* setup = nullptr;
    /// False only for a placement that is destroyed or not yet built.
    bool placed = true;
    std::uint32_t tier = 0;
    /// Its own inventory, then those that it takes from, while they are there.
    SmallVector<Source, 2> sources;
    /// Its queues that are empty; the last is used next.
    SmallVector<QueueIndex, 2> idleQueues;
    QueueLoad load;
    /// Of jobs and states that have ended: see queueTimesOf.
    QueueTimes times;
    Character character;
    Walk walk;
    std::vector<Construction> constructions;
    IndexMap<RecipeIndex, std::optional<Dice>> dice;
    /// It may have earned a book, and that check is due.
    bool mayUnlock = false;

    bool isCrafter() const { return setup->kind == OwnerKind::Crafter; }
};

/// Why a world cannot go on.
struct Fault {
    std::string_view code;
    std::string message;
};

inline constexpr std::string_view overflowCode = "overflow";
/// Piles on the ground, and stacks in inventories: each takes memory, so a world that gathers them for ever must stop.
inline constexpr std::size_t mostHeaps = 2'000'000;
inline constexpr std::string_view endlessGrowthCode = "endless-growth";

class World {
public:
    /// The setup must outlive the world. Nothing happens until `begin`.
    World(const WorldSetup& setup, StreamKey luck);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Events of other kinds are not even recorded.
    void listen(Listener* listener, EventKinds kinds);
    /// Hands out the starting stock, and the books that are earned from the start.
    void begin();

    const WorldSetup& setup() const { return *m_setup; }
    const Catalog& catalog() const { return *m_catalog; }
    Time now() const { return m_now; }
    /// Never backwards, nor past nextStageEnd.
    void setTime(Time now) { m_now = now; }
    const std::optional<Fault>& fault() const { return m_fault; }
    /// The first fault stays.
    CW_SIDE_PATH void halt(std::string_view code, std::string message);
    /// A cheat: rounds that start from now on take no time.
    bool craftsInstantly = false;
    /// In all queues. They keep it up to date.
    std::int32_t jobCount = 0;

    OwnerState& operator[](OwnerIndex owner) { return m_owners[owner]; }
    const OwnerState& operator[](OwnerIndex owner) const { return m_owners[owner]; }
    Queue& operator[](QueueIndex queue) { return m_queues[queue]; }
    const Queue& operator[](QueueIndex queue) const { return m_queues[queue]; }
    const Inventory& operator[](InventoryIndex inventory) const { return m_inventories[inventory]; }
    Position positionOf(OwnerIndex owner) const { return m_owners[owner].walk.at(m_now); }
    const Tier& tierOf(OwnerIndex placement) const;
    /// In both its inventories.
    Units count(OwnerIndex owner, ItemIndex item) const;
    /// The placement, if it stands; by key, only if no other that stands has the same.
    Maybe<OwnerIndex> findStation(const StationLink& link) const;
    const std::string& keyName(KeyIndex key) const { return (m_ownKeys ? *m_ownKeys : m_setup->keys()).name(key); }
    KeyIndex internKey(std::string_view name);
    const AreaIndex& areas() const { return m_ownAreas ? *m_ownAreas : *m_setup->areas(); }
    AreaIndex& changeAreas();
    const Ledger& ledger() const { return m_ledger; }
    Ground& ground() { return m_ground; }
    const Ground& ground() const { return m_ground; }
    /// The stream of this owner and recipe. Valid until the next call.
    Dice& dice(OwnerIndex owner, RecipeIndex recipe);
    /// If not, any other luck would have led to the same.
    bool hasRolledDice() const;

    /// While one lives, events wait. When the outermost ends they fire, and what the change allows follows: waiting
    /// outputs go into the room that was made, and earned books are learnt.
    class [[nodiscard]] Operation {
    public:
        explicit Operation(World& world) : m_world(world) { ++world.m_depth; }
        Operation(const Operation&) = delete;
        Operation& operator=(const Operation&) = delete;
        ~Operation()
        {
            if (--m_world.m_depth == 0 && m_world.m_hasFollowUp)
                m_world.finishOperation();
        }

    private:
        World& m_world;
    };

    // The primitives below need an operation.

    /// Books units into the world. False, with a fault, if their count would overflow.
    bool enter(Flow flow, const Lot& lot);
    void leave(Flow flow, const Lot& lot)
    {
        m_ledger.items[lot.item][flow] += lot.count;
        if (lot.traits)
            bookTraits(flow, lot);
    }
    void noteUnmet(ItemIndex item, Units count);
    void noteRound(RecipeIndex recipe) { m_ledger.rounds[recipe] += oneRound; }

    /// Returns how many fitted.
    Units add(InventoryIndex inventory, const Lot& lot)
    {
        const Units added = m_inventories[inventory].add(lot);
        if (added)
            noteChange(inventory, lot.item, added);
        return added;
    }
    template <class Receive>
    Units take(InventoryIndex inventory, ItemIndex item, Units wanted, Receive&& receive)
    {
        const Units taken = m_inventories[inventory].take(item, wanted, std::forward<Receive>(receive));
        if (taken)
            noteChange(inventory, item, -taken);
        return taken;
    }
    bool takePlain(InventoryIndex inventory, ItemIndex item, Units wanted)
    {
        const bool isTaken = m_inventories[inventory].takePlain(item, wanted);
        if (isTaken)
            noteChange(inventory, item, -wanted);
        return isTaken;
    }
    /// For any other change, which must then be told to noteChange.
    Inventory& change(InventoryIndex inventory) { return m_inventories[inventory]; }
    void noteChange(InventoryIndex inventory, ItemIndex item, Units change)
    {
        if (m_changeWatchers > 0)
            announceChange(inventory, item, change);
    }
    /// The units leave `who`, and land near `near`.
    CW_SIDE_PATH void drop(OwnerIndex who, OwnerIndex near, const Lot& lot, Ground::Drop kind = Ground::Drop::Spill);
    /// Drops what does not fit.
    CW_SIDE_PATH void addOrDrop(OwnerIndex who, InventoryIndex inventory, const Lot& lot);

    bool wants(EventKind kind) const { return m_wanted.has(kind); }
    CW_SIDE_PATH void report(const Event& event);
    void noteQueueChange(QueueIndex queue)
    {
        if (wants(EventKind::QueueChanged) && !m_queues[queue].hasChanged)
            announceChange(queue);
    }
    CW_SIDE_PATH void noteCrafterChange(OwnerIndex crafter);
    void noteStationChange(OwnerIndex placement);
    void noteAreaChange(EventKind kind, AreaSlot area);
    /// The queue gets another try whenever what it holds may fit into that inventory.
    CW_SIDE_PATH void awaitRoom(QueueIndex index, InventoryIndex inventory);
    CW_SIDE_PATH void stopAwaitingRoom(QueueIndex index);

    /// Stages that end at one time do so in the order they were scheduled.
    void scheduleStageEnd(QueueIndex queue, Time due)
    {
        m_stageEnds.add(due, m_queues[queue].timer = ++m_lastTimer, queue);
    }
    /// May be that of a cancelled round; `forever` if there is none.
    Time nextStageEnd() const { return m_stageEnds.nextDue(); }
    /// Whose stage ends after the next one.
    Maybe<QueueIndex> queueAfterNext() const
    {
        const auto* timer = m_stageEnds.afterNext();
        return timer ? Maybe(timer->what) : std::nullopt;
    }
    /// Nothing if that round was cancelled.
    Maybe<QueueIndex> popStageEnd()
    {
        const auto timer = m_stageEnds.pop();
        return m_queues[timer.what].timer == timer.order ? Maybe(timer.what) : std::nullopt;
    }

    /// What is read of an owner that receives items, and of one that does a job; inventories apart.
    void listMemoryOfStorage(OwnerIndex owner, MemoryList& memory) const;
    void listMemoryOfWorker(OwnerIndex owner, MemoryList& memory) const;

    // Memory that requests reuse. Its content lasts until the next request.
    mutable Plan scratchPlan;
    mutable std::vector<Source> scratchSources;

private:
    /// Who gets another try: the queues whose outputs may fit now, or all, since destinations may have changed.
    enum class Retry { Nobody, ThatMayFit, All };
    struct Waiting {
        /// Null until a queue has waited there.
        std::unique_ptr<RoomWaiters> waiters;
        Retry due = Retry::Nobody;
    };
    /// One pass over an inventory's waiters, in the order they began to wait.
    struct RoomOffer {
        InventoryIndex inventory{};
        Retry retry = Retry::Nobody;
        Ticket tried{};
        Ticket last{};
    };

    CW_SIDE_PATH void bookTraits(Flow flow, const Lot& lot);
    CW_SIDE_PATH void noteStats(ItemAccount& account, const Lot& lot);
    CW_SIDE_PATH void announceChange(InventoryIndex inventory, ItemIndex item, Units change);
    CW_SIDE_PATH void announceChange(QueueIndex queue);
    void watchStacks();
    CW_SIDE_PATH void haltOnOverflow(ItemIndex item);
    CW_SIDE_PATH Maybe<OwnerIndex> findStation(KeyIndex key) const;
    void offerRoom(InventoryIndex inventory, Retry retry);
    void retryNextWaiter();
    void checkBooksOf(OwnerIndex owner);
    void refreshSources();
    CW_SIDE_PATH void finishOperation();
    void fireEvents();
    bool followUp();

    const WorldSetup* m_setup;
    const Catalog* m_catalog;
    StreamKey m_luck;
    Time m_now{};
    std::optional<Fault> m_fault;

    Table<OwnerIndex, OwnerState> m_owners;
    Table<InventoryIndex, Inventory> m_inventories;
    Table<QueueIndex, Queue> m_queues;
    Timers<QueueIndex> m_stageEnds;
    std::uint64_t m_lastTimer = 0;
    Ledger m_ledger;
    Ground m_ground;
    Dice m_scatter;
    /// Lots with traits that have entered, each of which may have opened a stack.
    std::size_t m_lotsWithTraits = 0;
    IndexMap<KeyIndex, std::vector<OwnerIndex>> m_placementsByKey;
    // Copies of the setup's, made by the first change.
    std::optional<AreaIndex> m_ownAreas;
    std::optional<Symbols<KeyIndex>> m_ownKeys;

    Listener* m_listener = nullptr;
    EventKinds m_wanted;
    /// Those to whom a change of an inventory may matter: waiting queues, a listener, and books that items may earn.
    std::int32_t m_changeWatchers = 0;
    int m_depth = 0;
    /// An event or a follow-up may be due.
    bool m_hasFollowUp = false;
    bool m_isSettling = false;
    std::vector<Event> m_due;
    /// Of the running operation; they follow its inventory events.
    std::vector<Event> m_reported;
    std::vector<QueueIndex> m_changedQueues;
    Table<InventoryIndex, Waiting> m_waiting;
    Ticket m_lastTicket{};
    Ring<InventoryIndex> m_roomOffers;
    RoomOffer m_offer;
    Ring<OwnerIndex> m_bookChecks;
};

} // namespace craftwright::rules
