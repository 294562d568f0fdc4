#pragma once

#include <string>
#include <string_view>

namespace craftwright::rules {

/// The answer to a request. A request for a job is checked in this order, and gets the first failure.
enum class Outcome {
    Ok,
    UnknownRecipe,
    InvalidCount,
    WrongStation,
    TooFar,
    AccessDenied,
    ConditionFailed,
    QueueFull,
    MissingIngredients,
    /// The planner gave up: see PlanOutcome.
    PlanTooComplex,

    // Of other requests.
    NoRoom,
    NoSocket,
    /// A construction has no use for the item.
    NotNeeded,
    TopTier,
    NoSave,
    /// The crafter is still gathering.
    Busy,

    /// Of any request, before all else: whoever asks is no longer in the world.
    Removed,

    /// The source has no supply left.
    Depleted,
    NotTraded,
    OutOfStock,
};

/// "missing_ingredients"
std::string_view outcomeKey(Outcome outcome);

/// An outcome with its sentence for the player. A refused request has changed nothing.
struct Verdict {
    Outcome outcome = Outcome::Ok;
    std::string text;

    explicit operator bool() const { return outcome == Outcome::Ok; }
    bool operator==(const Verdict&) const = default;
};

} // namespace craftwright::rules
