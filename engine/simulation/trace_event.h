#pragma once

#include "engine/model/base/quantities.h"
#include "engine/model/base/value.h"

namespace craftwright::simulation {

/// With the details that each kind has.
enum class TraceKind {
    // These have recipe and job, and copy if the machine has several; `for` if a crafter asked for it at an unattended
    // station, and stage if it is about one stage of a recipe whose stages are jobs.
    Queued,
    Waiting,
    Crafted,
    Completed,
    Cancelled,
    /// stage
    Stage,
    /// text
    Message,

    /// item, count
    Dropped,
    /// recipe, and book if one brought it
    Unlocked,
    /// result, text, and recipe if the request had one
    Refused,
    /// recipe, result, text, max_rounds
    Answer,
    // area
    Entered,
    Left,
    /// item, count
    Goal,
    // item, count
    Broken,
    Spoiled,
    /// book
    Learnt,
    /// area, crafters; and nobody as `who`
    Inside,
};

/// "queued"
std::string_view traceKey(TraceKind kind);

/// One event of run 0.
struct TraceEvent {
    Seconds time;
    TraceKind kind = TraceKind::Queued;
    std::string who;
    Value::Map details;

    bool operator==(const TraceEvent&) const = default;
};

} // namespace craftwright::simulation
