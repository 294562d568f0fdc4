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
            for (const auto& [item, count] : recipe.in)
                m_items[item].users.push_back(m_recipes.size());
            m_recipes.push_back({recipe.in.size()});
            for (const auto& [item, count] : recipe.out)
                m_recipes.back().outputs.push_back(&m_items[item]);
        }
        for (const SourceRound& recipe : m_recipes) {
            for (SourceGood* output : recipe.lacking == 0 ? recipe.outputs : std::vector<SourceGood*>())
                add(*output);
        }
    }

    void add(const std::string& id) { add(m_items[id]); }

    /// Of those that lead to more of themselves, the one that leads to the most; null if there is none.
    const std::string* bestStarter()
    {
        const std::string* best = nullptr;
        std::size_t most = 0;
        for (auto& [id, item] : m_items) {
            if (item.isHad)
                continue;
            item.timesMade = 0;
            const std::vector<SourceGood*> reached = add(item);
            if (item.timesMade > 0 && reached.size() > most) {
                best = &id;
                most = reached.size();
            }
            for (SourceGood* each : reached) {
                each->isHad = false;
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
        std::size_t timesMade = 0;
    };
    struct SourceRound {
        std::size_t lacking = 0;
        std::vector<SourceGood*> outputs;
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
                for (SourceGood* output : m_recipes[user].outputs) {
                    ++output->timesMade;
                    if (!std::exchange(output->isHad, true))
                        reached.push_back(output);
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
