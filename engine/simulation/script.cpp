#include "engine/simulation/script.h"

namespace craftwright::simulation {

using rules::StreamKey;

std::vector<ScriptLine> compileScript(Catalog& catalog, const rules::WorldSetup& setup, const Scenario& scenario)
{
    std::vector<ScriptLine> lines;
    std::map<StreamKey, std::uint64_t> twins;
    for (const Action& action : scenario.script) {
        Command command = compile(catalog, setup, scenario, action);
        const StreamKey identity = StreamKey(static_cast<std::uint64_t>(command.verb)) / StreamKey(action.who.text()) /
                                   StreamKey(action.recipe.text()) / StreamKey(action.item.text());
        const bool isRandom = action.every && action.arrival == Arrival::Poisson;
        lines.push_back({std::move(command), identity / StreamKey(isRandom ? twins[identity]++ : 0)});
    }
    return lines;
}

Script::Script(const std::vector<ScriptLine>& lines, StreamKey luck) : m_lines(&lines), m_lastOrder(2 * lines.size())
{
    m_progress.reserve(lines.size());
    for (const ScriptLine& line : lines) {
        m_progress.push_back({0, rules::Dice(luck / line.stream)});
        schedule(m_progress.size() - 1, rules::toTime(line.command.written->time));
    }
}

Script::Due Script::pop()
{
    const auto timer = m_timers.pop();
    m_order = timer.order;
    const bool hasArrived = timer.order % 2 == 0;
    if (!hasArrived) {
        ++m_progress[timer.order / 2].done;
        schedule(timer.order / 2, timer.due);
    }
    return {timer.what, hasArrived};
}

void Script::send(const Command& command, Time now)
{
    const bool isLine = m_order / 2 < m_lines->size() && &(*m_lines)[m_order / 2].command == &command;
    m_timers.add(now + command.latency, isLine ? m_order - 1 : m_lastOrder += 2, &command);
}

void Script::schedule(std::size_t position, Time last)
{
    const Command& command = (*m_lines)[position].command;
    const Action& action = *command.written;
    Progress& progress = m_progress[position];
    if (action.every ? action.times && progress.done >= action.times->value : progress.done > 0)
        return;
    Time due = last;
    if (action.every && action.arrival == Arrival::Poisson)
        due += rules::toTime(progress.dice.exponential(*action.every));
    else if (action.every)
        due = rules::toTime({action.time.value + static_cast<double>(progress.done) * action.every->value});
    m_timers.add(std::clamp(due, last, rules::forever), 2 * position + 1, &command);
}

} // namespace craftwright::simulation
