#include "engine/balance/loops/circuits.h"

#include "engine/balance/solver/solver_words.h"

#include <set>

namespace craftwright::balance {

void dropStarved(const Economy& economy, Processes& processes)
{
    rules::IndexMap<ProcessIndex, bool> isOut;
    rules::IndexMap<Good, int> makers;
    rules::IndexMap<Good, Processes> takers;
    for (const ProcessIndex process : processes) {
        for (const auto [good, amount] : economy[process].changes) {
            makers[good] += amount > 0 ? 1 : 0;
            if (amount < 0)
                takers[good].push_back(process);
        }
    }
    std::vector<Good> lacking;
    for (const auto& [good, count] : makers) {
        if (count == 0)
            lacking.push_back(good);
    }
    for (std::size_t next = 0; next < lacking.size();) {
        for (const ProcessIndex taker : takers.get(lacking[next++])) {
            if (std::exchange(isOut[taker], true))
                continue;
            for (const auto [good, amount] : economy[taker].changes) {
                if (amount > 0 && --makers[good] == 0)
                    lacking.push_back(good);
            }
        }
    }
    std::erase_if(processes, [&](ProcessIndex process) { return isOut.get(process); });
}

std::vector<Good> inputsOf(const Process& process)
{
    std::vector<Good> inputs;
    for (const auto [good, amount] : process.changes) {
        const auto spendsIt = [&, good = good](const LineFill& use) {
            return use.spent > 0 && goodOf(use.item) == good;
        };
        if (amount < 0 || std::ranges::any_of(process.uses, spendsIt))
            inputs.push_back(good);
    }
    return inputs;
}

std::vector<Good> materialsOf(const Process& process)
{
    std::vector<Good> materials = inputsOf(process);
    std::erase_if(materials, [&](Good good) {
        return std::ranges::none_of(
                   process.uses,
                   [good](const LineFill& use) { return use.isMaterial() && goodOf(use.item) == good; }) &&
               std::ranges::none_of(process.pools, [good](const Process::PooledLine& line) {
                   return !line.isFuel && line.pool == good;
               });
    });
    return materials;
}

std::vector<Processes> circuitsOf(const Economy& economy, std::span<const ProcessIndex> processes,
                                  std::vector<Good> (*feeding)(const Process&))
{
    Graph graph(processes.size());
    rules::IndexMap<Good, std::size_t> nodes;
    const auto nodeOf = [&](Good good) {
        std::size_t& node = nodes[good];
        if (node == 0) {
            node = graph.size();
            graph.emplace_back();
        }
        return node;
    };
    for (std::size_t node = 0; node < processes.size(); ++node) {
        for (const Good input : feeding(economy[processes[node]])) {
            const std::size_t from = nodeOf(input);
            graph[from].push_back(node);
        }
        for (const auto [good, amount] : economy[processes[node]].changes) {
            if (const std::size_t to = nodeOf(good); amount > 0)
                graph[node].push_back(to);
        }
    }
    std::vector<Processes> circuits;
    for (const std::vector<std::size_t>& cycle : cyclesOf(graph)) {
        Processes& circuit = circuits.emplace_back();
        for (const std::size_t node : cycle) {
            if (node < processes.size())
                circuit.push_back(processes[node]);
        }
    }
    return circuits;
}

std::vector<Processes> shortCircuitsOf(const Economy& economy, std::span<const ProcessIndex> processes,
                                       std::size_t most)
{
    Table<Good, Processes> makers(economy.goodCount());
    Table<Good, Processes> takers(economy.goodCount());
    for (const ProcessIndex process : processes) {
        for (const Good input : inputsOf(economy[process]))
            takers[input].push_back(process);
        for (const auto [good, amount] : economy[process].changes) {
            if (amount > 0)
                makers[good].push_back(process);
        }
    }
    std::set<Processes> groups;
    for (const Good centre : makers.indices()) {
        if (takers[centre].empty() || makers[centre].size() + takers[centre].size() > 4 * most)
            continue;
        Processes around = makers[centre];
        around.insert(around.end(), takers[centre].begin(), takers[centre].end());
        // A third step lies between what a taker gives and what a maker takes.
        std::set<Good> given;
        for (const ProcessIndex taker : takers[centre]) {
            for (const auto [good, amount] : economy[taker].changes)
                given.insert(amount > 0 ? good : centre);
        }
        const auto isGiven = [&](Good good) { return given.contains(good); };
        for (const ProcessIndex maker : makers[centre]) {
            for (const Good needed : inputsOf(economy[maker])) {
                std::ranges::copy_if(
                    makers[needed].size() > most ? Processes() : makers[needed], std::back_inserter(around),
                    [&](ProcessIndex step) { return std::ranges::any_of(inputsOf(economy[step]), isGiven); });
            }
        }
        rules::sortUnique(around);
        for (Processes& circuit : circuitsOf(economy, around)) {
            if (circuit.size() <= most)
                groups.insert(std::move(circuit));
        }
    }
    std::vector<Processes> sorted(groups.begin(), groups.end());
    std::ranges::stable_sort(sorted, {}, &Processes::size);
    return sorted;
}

Processes without(const Economy& economy, Processes processes, std::span<const ActionIndex> actions)
{
    std::erase_if(processes, [&](ProcessIndex process) {
        return economy[process].action && std::ranges::count(actions, *economy[process].action) > 0;
    });
    return processes;
}

} // namespace craftwright::balance
