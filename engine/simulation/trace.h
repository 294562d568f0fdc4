// The events of one run, in users' terms.
#pragma once

#include "engine/simulation/results.h"
#include "engine/simulation/vocabulary.h"

namespace craftwright::simulation {

inline constexpr std::size_t mostTraceEvents = 1'000'000;

class Trace {
public:
    explicit Trace(const World& world) : m_world(&world) {}

    void notice(const Event& event);
    void noteRefusal(OwnerIndex who, std::optional<RecipeIndex> recipe, const Verdict& verdict);
    void noteAnswer(const rules::Request& request, const Verdict& verdict, Rounds mostRounds);
    void noteCrossing(OwnerIndex who, std::string_view way, AreaSlot area);
    void noteGoal(OwnerIndex who, ItemCount goal);

    std::vector<TraceEvent> events;
    bool isCut = false;

private:
    void add(std::string_view event, OwnerIndex who, Value::Map details);
    void addJobEvent(std::string_view name, const Event& event, Value::Map more = {});
    Value::Member recipeDetail(RecipeIndex recipe) const;
    Value::Map itemDetails(ItemCount units) const;

    const World* m_world;
};

} // namespace craftwright::simulation
