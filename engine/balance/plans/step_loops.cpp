#include "engine/balance/plans/step_loops.h"

#include "engine/balance/solver/solver_words.h"

namespace craftwright::balance {

std::vector<std::vector<std::size_t>> loopsOf(const Production& production)
{
    Graph graph(production.steps.size());
    rules::IndexMap<ItemIndex, std::size_t> nodes;
    for (const auto& [item, turnover] : production.turnover) {
        nodes[item] = graph.size();
        graph.emplace_back();
    }
    for (std::size_t step = 0; step < production.steps.size(); ++step) {
        for (const ActionRate::Share& filling : production.steps[step].fillings) {
            if (filling.use.spent > 0)
                graph[nodes[filling.use.item]].push_back(step);
        }
        for (const ItemAmount& output : production.steps[step].outputs)
            graph[step].push_back(nodes[output.item]);
    }
    std::vector<std::vector<std::size_t>> loops = cyclesOf(graph);
    for (std::vector<std::size_t>& loop : loops)
        std::erase_if(loop, [&](std::size_t node) { return node >= production.steps.size(); });
    return loops;
}

} // namespace craftwright::balance
