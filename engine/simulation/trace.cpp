#include "engine/simulation/trace.h"

namespace craftwright::simulation {

void Trace::notice(const Event& event)
{
    if (isCut)
        return;
    const Catalog& catalog = m_world->catalog();
    switch (event.kind) {
    case EventKind::Queued:
        return addJobEvent(TraceKind::Queued, event);
    case EventKind::Waiting:
        return addJobEvent(TraceKind::Waiting, event);
    case EventKind::Crafted:
        return addJobEvent(TraceKind::Crafted, event);
    case EventKind::Completed:
        return addJobEvent(TraceKind::Completed, event);
    case EventKind::Cancelled:
        return addJobEvent(TraceKind::Cancelled, event);
    case EventKind::StageEnded:
        return addJobEvent(TraceKind::Stage, event,
                           {{"stage", catalog[event.recipe].written->stages[event.stage].name}});
    case EventKind::Message: {
        const Recipe& recipe = *catalog[event.recipe].written;
        const bool failed = recipe.check && !event.succeeded;
        return addJobEvent(TraceKind::Message, event,
                           {{"text", failed ? recipe.check->failureMessage : recipe.message}});
    }
    case EventKind::Dropped:
        return add(TraceKind::Dropped, event.owner, itemDetails({event.item, event.change}));
    case EventKind::Broken:
        return add(TraceKind::Broken, event.owner, itemDetails({event.item, event.change}));
    case EventKind::Spoiled:
        return add(TraceKind::Spoiled, event.owner, itemDetails({event.item, event.change}));
    case EventKind::BookLearnt:
        if (catalog.hasResearch())
            add(TraceKind::Learnt, event.owner,
                {{"book", catalog[event.book.value_or(BookIndex())].written->id.text()}});
        return;
    case EventKind::Unlocked: {
        Value::Map details{recipeDetail(event.recipe)};
        if (event.book)
            details.push_back({"book", catalog[*event.book].written->id.text()});
        return add(TraceKind::Unlocked, event.owner, std::move(details));
    }
    default:
        break;
    }
}

void Trace::noteRefusal(OwnerIndex who, std::optional<RecipeIndex> recipe, const Verdict& verdict)
{
    Value::Map details{{"result", rules::outcomeKey(verdict.outcome)}, {"text", verdict.text}};
    if (recipe)
        details.insert(details.begin(), recipeDetail(*recipe));
    add(TraceKind::Refused, who, std::move(details));
}

void Trace::noteAnswer(const rules::Request& request, const Verdict& verdict, Rounds mostRounds)
{
    add(TraceKind::Answer, request.who,
        {recipeDetail(request.recipe),
         {"result", rules::outcomeKey(verdict.outcome)},
         {"text", verdict.text},
         {"max_rounds", mostRounds.value}});
}

void Trace::noteCrossing(OwnerIndex who, TraceKind way, AreaSlot area)
{
    add(way, who, {{"area", m_world->setup().idOf(area).text()}});
}

void Trace::noteGoal(OwnerIndex who, const CompiledGoal& goal)
{
    const Goal& written = *goal.written;
    if (!written.book.empty())
        add(TraceKind::Goal, who, {{"book", goal.subject}});
    else if (!written.station.empty())
        add(TraceKind::Goal, who, {{"station", goal.subject}, {"tier", written.tier.value}});
    else if (!written.skill.empty())
        add(TraceKind::Goal, who, {{"skill", goal.subject}, {"level", written.level.value}});
    else
        add(TraceKind::Goal, who, itemDetails(goal.units));
}

void Trace::noteInside(const AreaId& area, std::span<const OwnerIndex> crafters)
{
    Value::List ids;
    for (const OwnerIndex crafter : crafters)
        ids.emplace_back(m_world->setup()[crafter].id.text());
    add(TraceKind::Inside, std::string(), {{"area", area.text()}, {"crafters", std::move(ids)}});
}

void Trace::add(TraceKind kind, OwnerIndex who, Value::Map details)
{
    add(kind, m_world->setup()[who].id.text(), std::move(details));
}

void Trace::add(TraceKind kind, std::string who, Value::Map details)
{
    isCut = events.size() == mostTraceEvents;
    if (!isCut)
        events.push_back({rules::toSeconds(m_world->now()), kind, std::move(who), std::move(details)});
}

void Trace::addJobEvent(TraceKind kind, const Event& event, Value::Map more)
{
    Value::Map details{recipeDetail(event.recipe), {"job", number(event.job)}};
    if (const rules::OwnerSetup& owner = m_world->setup()[event.owner]; owner.copies > 1)
        details.push_back({"copy", std::int64_t{number(event.queue) - number(owner.firstQueue) + 1}});
    if (event.requester)
        details.push_back({"for", m_world->setup()[*event.requester].id.text()});
    if (event.isOfStage)
        details.push_back({"stage", m_world->catalog()[event.recipe].written->stages[event.stage].name});
    std::ranges::move(more, std::back_inserter(details));
    add(kind, event.owner, std::move(details));
}

Value::Member Trace::recipeDetail(RecipeIndex recipe) const
{
    return {"recipe", m_world->catalog()[recipe].written->id.text()};
}

Value::Map Trace::itemDetails(ItemCount units) const
{
    const Catalog& catalog = m_world->catalog();
    return {{"item", catalog[units.item].written->id.text()},
            {"count", catalog.amountOf(units.item, units.count).value}};
}

} // namespace craftwright::simulation
