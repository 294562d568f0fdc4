// The events of one run, in users' terms.
#pragma once

#include "engine/simulation/player/team.h"
#include "engine/simulation/trace_event.h"
#include "engine/simulation/vocabulary.h"

namespace craftwright::simulation {

inline constexpr std::size_t mostTraceEvents = 1'000'000;

class Trace {
public:
    explicit Trace(const World& world) : m_world(&world) {}

    void notice(const Event& event);
    void noteRefusal(OwnerIndex who, std::optional<RecipeIndex> recipe, const Verdict& verdict);
    void noteAnswer(const rules::Request& request, const Verdict& verdict, Rounds mostRounds);
    /// Entered or Left.
    void noteCrossing(OwnerIndex who, TraceKind way, AreaSlot area);
    void noteInside(const AreaId& area, std::span<const OwnerIndex> crafters);
    void noteGoal(OwnerIndex who, const CompiledGoal& goal);

    std::vector<TraceEvent> events;
    bool isCut = false;

private:
    void add(TraceKind kind, OwnerIndex who, Value::Map details);
    void add(TraceKind kind, std::string who, Value::Map details);
    void addJobEvent(TraceKind kind, const Event& event, Value::Map more = {});
    Value::Member recipeDetail(RecipeIndex recipe) const;
    Value::Map itemDetails(ItemCount units) const;

    const World* m_world;
};

} // namespace craftwright::simulation
