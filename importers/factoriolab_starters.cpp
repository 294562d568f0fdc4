#include "importers/factoriolab_starters.h"

#include <algorithm>

namespace craftwright::importers::factoriolab {
namespace {

/// What can be made from the items that were added so far.
class Closure {
public:
    explicit Closure(const DataSet& data)
    {
        for (const auto& [id, recipe] : data.recipes) {
            SourceRound& round = m_recipes.emplace_back(SourceRound{.lacking = recipe.in.size()});
            for (const auto& [item, count] : recipe.in) {
                m_items[item].users.push_back(m_recipes.size() - 1);
                round.inputs.emplace_back(&m_items[item], count);
            }
            for (const auto& [item, count] : recipe.out)
                round.outputs.emplace_back(&m_items[item], count);
        }
        for (const SourceRound& recipe : m_recipes) {
            for (const auto& [output, count] : recipe.lacking == 0 ? recipe.outputs : Lines())
                add(*output);
        }
    }

    void add(const std::string& id) { add(m_items[id]); }

    /// Of those that lead back to themselves, the one that leads to the most; null if there is none. One that comes
    /// back in full, as a seed does, goes before any that does not, as with recycling.
    const std::string* bestStarter()
    {
        const std::string* best = nullptr;
        std::pair<bool, std::size_t> most;
        for (auto& [id, item] : m_items) {
            if (item.isHad)
                continue;
            item.share = 1;
            item.leastShare.reset();
            const std::vector<SourceGood*> reached = add(item);
            if (const std::pair merit(item.leastShare.value_or(2) < 1 + 1e-9, reached.size());
                item.leastShare && merit > most) {
                best = &id;
                most = merit;
            }
            for (SourceGood* each : reached) {
                each->isHad = false;
                each->share = 0;
                for (const std::size_t user : each->users)
                    ++m_recipes[user].lacking;
            }
        }
        return best;
    }

private:
    struct SourceGood {
        std::vector<std::size_t> users;
        bool isHad = false;
        /// Units of the starter on trial that go into one, by the first way found; and by the best.
        double share = 0;
        std::optional<double> leastShare;
    };
    using Lines = std::vector<std::pair<SourceGood*, double>>;
    struct SourceRound {
        std::size_t lacking = 0;
        Lines inputs;
        Lines outputs;
    };

    /// Returns all that is new.
    std::vector<SourceGood*> add(SourceGood& first)
    {
        std::vector<SourceGood*> reached;
        if (!std::exchange(first.isHad, true))
            reached.push_back(&first);
        for (std::size_t next = 0; next < reached.size();) {
            for (const std::size_t user : reached[next++]->users) {
                if (--m_recipes[user].lacking > 0)
                    continue;
                double taken = 0;
                for (const auto& [input, count] : m_recipes[user].inputs)
                    taken += input->share * count;
                for (const auto& [output, count] : m_recipes[user].outputs) {
                    output->leastShare = std::min(output->leastShare.value_or(taken / count), taken / count);
                    if (!std::exchange(output->isHad, true)) {
                        output->share = taken / count;
                        reached.push_back(output);
                    }
                }
            }
        }
        return reached;
    }

    std::map<std::string, SourceGood> m_items;
    std::vector<SourceRound> m_recipes;
};

} // namespace

std::set<std::string> startersOf(const DataSet& data, const std::set<std::string>& given)
{
    // Each takes a pass over the data, and real games have far fewer.
    constexpr std::size_t mostStarters = 200;
    Closure closure(data);
    for (const std::string& item : given)
        closure.add(item);
    std::set<std::string> starters;
    for (const std::string* next = nullptr; starters.size() < mostStarters && (next = closure.bestStarter());)
        closure.add(*starters.insert(*next).first);
    return starters;
}

} // namespace craftwright::importers::factoriolab
