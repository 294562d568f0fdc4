// What can own items in a scenario: storages, placed stations and crafters. They share one space of ids.
#pragma once

#include "engine/model/records/station.h"

namespace craftwright {

struct Owner : Object {
    RecordId id;
    Stock stock;

    bool operator==(const Owner&) const = default;
};

struct Storage : Owner {
    std::optional<InventorySpec> inventory;

    static const FieldTable& table();
    bool operator==(const Storage&) const = default;
};

/// Passes while an owner holds fewer than `below`, or at least `atLeast`, of an item.
struct Sensor : Object {
    OwnerId in;
    ItemId item;
    std::optional<Amount> below;
    std::optional<Amount> atLeast;

    static const FieldTable& table();
    bool operator==(const Sensor&) const = default;
};

struct AutomationEntry : Object {
    RecipeId recipe;
    std::vector<Sensor> when;

    static const FieldTable& table();
    bool operator==(const AutomationEntry&) const = default;
};

/// The name by which saved jobs find a placement again; null in the file for none.
struct SaveKey {
    std::optional<std::string> name;

    bool operator==(const SaveKey&) const = default;
};

/// A station in the world.
struct Placement : Owner {
    StationId station;
    Position position;
    Count tier;
    bool placed = true;
    /// Left out, the key is the id.
    std::optional<SaveKey> key;
    /// Left out, every crafter has access.
    std::optional<std::vector<OwnerId>> access;
    Count copies{1};
    Count maxQueue;
    std::vector<OwnerId> takesFrom;
    OwnerId deliversTo;
    std::vector<AutomationEntry> automation;

    std::optional<std::string> saveKey() const { return key ? key->name : id.text(); }

    static const FieldTable& table();
    bool operator==(const Placement&) const = default;
};

/// It names one of an item, a book, a station and a skill.
struct Goal : Object {
    ItemId item;
    Amount count{1};
    BookId book;
    StationId station;
    Count tier;
    SkillName skill;
    SkillLevel level{1};

    /// What it names, as a metric does.
    const std::string& subject() const;
    TextRole subjectRole() const;

    static const FieldTable& table();
    bool operator==(const Goal&) const = default;
};

enum class PlayStyle { Efficient, Simple };

/// It plays for `play` at the start of each `every`.
struct Sessions : Object {
    Seconds play;
    Seconds every;

    static const FieldTable& table();
    bool operator==(const Sessions&) const = default;
};

/// What a player uses up as it plays, such as food: an item, or any with the tags.
struct Need : Object {
    ItemId item;
    std::vector<Tag> tags;
    Amount count{1};
    Seconds every;

    static const FieldTable& table();
    bool operator==(const Need&) const = default;
};

/// What happens to outputs that do not fit.
enum class Overflow { Drop, Wait };

struct Crafter : Owner {
    Position position;
    std::optional<InventorySpec> inventory;
    std::vector<BookId> books;
    std::vector<RecipeId> recipes;
    bool requireKnownRecipes = true;
    Dictionary<SkillName, SkillLevel> skills;
    std::vector<Tag> tags;
    Dictionary<QuestName, std::string> quests;
    Count maxQueue;
    Overflow overflow = Overflow::Drop;
    bool cancelWhenStationLost = true;
    std::vector<OwnerId> takesFrom;
    OwnerId deliversTo;
    Seconds latency;
    Speed walkSpeed{500};
    std::vector<Goal> goals;
    PlayStyle style = PlayStyle::Efficient;
    Factor pace{1};
    std::optional<Sessions> sessions;
    std::vector<Need> needs;
    std::string team;
    bool isNewPlayer = false;

    static const FieldTable& table();
    bool operator==(const Crafter&) const = default;
};

/// Its own, or else those of the first of its team that has any.
const std::vector<Goal>& goalsOf(const Crafter& crafter, const std::vector<Crafter>& crafters);

inline constexpr double maxCopies = 100'000;

} // namespace craftwright
