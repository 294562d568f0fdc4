#pragma once

#include "engine/model/records/condition.h"
#include "engine/model/records/item.h"

namespace craftwright {

enum class Verb {
    Give,
    Take,
    Craft,
    Ask,
    Cancel,
    Unlock,
    Move,
    Use,
    Upgrade,
    Destroy,
    Place,
    Save,
    Load,
    Deposit,
    Withdraw,
    Attach,
    Detach,
    Drop,
    PickUp,
    Set,
    MoveArea,
    RemoveArea,
    Gather,
    Build,
    Harvest,
    Buy,
    Sell,
    Put,
    Collect,
    Hand,
    Throw,
    Pack,
    Unpack,
    SetStation,
    AddArea,
    SetArea,
    AskArea
};

enum class Arrival { Regular, Poisson };

/// One line of a scenario's script. `verb` decides which of the arguments count.
struct Action : Object {
    std::optional<Verb> verb;
    OwnerId who;
    Seconds time;

    RecipeId recipe;
    BookId book;
    ItemId item;
    ItemId on;
    SocketName socket;
    /// Items; rounds for `gather` and `harvest`; lots for a trade; or rounds for `craft` and `ask`, where any number is
    /// left for the rules to check.
    Amount count{1};
    Stats stats;
    OwnerId station;
    std::optional<Count> job;
    AreaId area;
    Position position;
    std::string slot;
    Dictionary<SkillName, SkillLevel> skills;
    std::optional<std::vector<Tag>> tags;
    Dictionary<QuestName, std::string> quests;

    std::optional<Seconds> every;
    std::optional<Count> times;
    Arrival arrival = Arrival::Regular;
    std::vector<Condition> onlyIf;

    SourceId source;
    VendorId vendor;
    OwnerId to;
    std::optional<Count> stack;
    bool onlyStage = false;
    std::optional<Centimetres> useRange;
    std::optional<bool> useStationInventory;
    std::optional<bool> outputToStationInventory;
    std::optional<std::string> key;
    std::optional<std::int64_t> priority;
    std::optional<Centimetres> edgeFalloff;

    static const FieldTable& table();
    bool operator==(const Action&) const = default;
};

/// Such a verb needs no `who`, and takes any.
bool concernsArea(Verb verb);
/// Whether an owner of this kind can be the `who` of the verb.
bool canPerform(OwnerKind who, Verb verb);

} // namespace craftwright
