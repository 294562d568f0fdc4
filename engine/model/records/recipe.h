#pragma once

#include "engine/model/records/condition.h"
#include "engine/model/records/item.h"

namespace craftwright {

/// One line of a recipe: an item, any item with some tags, or one of several such lines.
struct Ingredient : Object {
    ItemId item;
    std::vector<Tag> tags;
    std::vector<Ingredient> anyOf;
    Amount count{1};
    bool tool = false;
    Stats stats;
    Amount keepOnSuccess;
    Amount keepOnFailure;
    Uses wear{1};
    StatName speedStat;
    std::vector<StatName> passesStats;

    static const FieldTable& table();
    bool operator==(const Ingredient&) const = default;
};

/// Some of an item, or some rolls on a loot table.
struct Output : Object {
    ItemId item;
    Amount count{1};
    std::optional<Amount> maxCount;
    Probability chance{1};
    bool rollStats = false;
    LootTableId lootTable;

    static const FieldTable& table();
    bool operator==(const Output&) const = default;
};

struct Stage : Object {
    std::string name;
    Seconds duration;
    Stock leaves;

    static const FieldTable& table();
    bool operator==(const Stage&) const = default;
};

/// Using `main` on `secondary` crafts the recipe once.
struct Reaction : Object {
    ItemId main;
    ItemId secondary;

    static const FieldTable& table();
    bool operator==(const Reaction&) const = default;
};

struct SkillCheck : Object {
    SkillName skill;
    std::optional<std::int64_t> difficulty;
    Count die{20};
    std::string failureMessage;
    std::vector<Output> failureOutputs;

    static const FieldTable& table();
    bool operator==(const SkillCheck&) const = default;
};

/// What a round's quality acts on.
enum class QualityEffect { Counts, Stat, Both };

/// The most rolls that one output makes on a loot table in a round.
inline constexpr double maxRolls = 10'000;

struct Recipe : Record {
    static constexpr RecordKind kind = RecordKind::Recipe;

    Tag category;
    std::int64_t sortOrder = 0;
    std::vector<Ingredient> ingredients;
    std::vector<Output> outputs;
    Seconds duration;
    std::vector<Stage> stages;
    std::vector<Tag> stationTags;
    std::vector<Condition> conditions;
    Dictionary<SkillName, Experience> grants;
    StatName qualityStat;
    std::string message;
    std::optional<Reaction> reaction;
    std::optional<SkillCheck> check;
    bool extracts = false;
    bool optional = false;
    std::vector<BookId> teaches;
    bool disposes = false;
    QualityEffect qualityEffect = QualityEffect::Counts;
    bool stagesAreJobs = false;

    /// One round at speed 1: the sum of the stages if there are any, else `duration`.
    Seconds roundDuration() const;

    static const FieldTable& table();
    bool operator==(const Recipe&) const = default;
};

} // namespace craftwright
