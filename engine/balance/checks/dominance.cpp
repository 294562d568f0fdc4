#include "engine/balance/checks/economy_checks.h"

namespace craftwright::balance {
namespace {

/// Whether amounts, time, experience and a check are all there is to it: see rules::Outcomes.
bool isComparable(const rules::CompiledRecipe& recipe)
{
    const auto countsOf = [](const std::vector<rules::CompiledOutput>& outputs) {
        std::vector<rules::CompiledOutput> counts;
        for (const rules::CompiledOutput& each : outputs)
            counts.push_back(
                {.item = each.item, .least = each.least, .most = each.most, .chance = each.chance, .mean = each.mean});
        return counts;
    };
    const auto isOnlyCounted = [](const rules::Option& option) {
        rules::Option counted = option.bare();
        counted.keepOnSuccess = option.keepOnSuccess;
        counted.keepOnFailure = option.keepOnFailure;
        return counted == option;
    };
    const rules::Outcomes compared{countsOf(recipe.outputs), recipe.grants, recipe.check, recipe.checkSkill,
                                   countsOf(recipe.failureOutputs)};
    return compared == recipe && !recipe.written->reaction && recipe.breakOffs.empty() &&
           std::ranges::all_of(recipe.needs.options, isOnlyCounted);
}

class RecipeComparison {
public:
    explicit RecipeComparison(const Economy& economy) : m_catalog(economy.catalog())
    {
        for (const rules::CompiledRecipe& recipe : m_catalog.recipes())
            m_isComparable.add(isComparable(recipe) ? 1 : 0);
        for (const rules::BookIndex book : m_catalog.books().indices()) {
            const BookId id = m_catalog[book].written->id;
            for (const RecipeIndex recipe : m_catalog[book].recipes) {
                m_books[recipe].push_back(book);
                m_isKnownToAll[recipe] |= std::ranges::count(m_catalog.settings().defaultBooks, id) > 0;
            }
        }
    }

    /// Whether whoever can craft the second could craft the first instead, and be no worse off.
    bool isAsGood(const Process& first, const Process& second) const
    {
        const rules::CompiledRecipe& better = m_catalog[m_catalog[*first.action].recipe()];
        const rules::CompiledRecipe& worse = m_catalog[m_catalog[*second.action].recipe()];
        const auto isShared = [&](const Condition& each) {
            return std::ranges::count(worse.written->conditions, each) > 0;
        };
        const auto isMatched = [&](const auto& grant) {
            const Experience* granted = better.written->grants.find(grant.first);
            return granted && *granted >= grant.second;
        };
        return m_isComparable[better.recipe()] != 0 && better.stageEnds.back() <= worse.stageEnds.back() &&
               yieldsAsMuch(first, second) && needsNoMore(better.needs, worse.needs) && worksWherever(better, worse) &&
               (worse.written->optional || !better.written->optional) &&
               std::ranges::all_of(better.written->conditions, isShared) &&
               std::ranges::all_of(worse.written->grants, isMatched) &&
               (!worse.check || (better.check && better.checkSkill == worse.checkSkill)) &&
               (m_isKnownToAll.get(better.recipe()) ||
                (!m_isKnownToAll.get(worse.recipe()) &&
                 std::ranges::includes(m_books.get(better.recipe()), m_books.get(worse.recipe()))));
    }

private:
    static bool worksWherever(const rules::CompiledAction& first, const rules::CompiledAction& second)
    {
        const auto suits = [&](Workplace at) { return first.worksAt(at); };
        return first.worksByHand() || (!second.worksByHand() && std::ranges::all_of(second.stations, suits));
    }

    static bool yieldsAsMuch(const Process& first, const Process& second)
    {
        const auto isNoWorse = [&](const Process::Change& each) {
            return first.changeOf(each.good) >= second.changeOf(each.good);
        };
        return std::ranges::all_of(first.changes, isNoWorse) && std::ranges::all_of(second.changes, isNoWorse);
    }

    /// Whether whatever fills the lines of the second also fills those of the first. Tools and catalysts count too.
    static bool needsNoMore(const rules::Needs& first, const rules::Needs& second)
    {
        const auto accepts = [&](const rules::Line& line, const rules::Option& offered) {
            return std::ranges::any_of(line.options(), [&](rules::OptionIndex index) {
                const rules::Option& option = first.options[index];
                return option.amount() <= offered.amount() && (option.tool || !offered.tool) &&
                       std::ranges::includes(option.items, offered.items);
            });
        };
        return std::ranges::all_of(first.lines, [&](const rules::Line& line) {
            const auto isAccepted = [&](rules::OptionIndex index) { return accepts(line, second.options[index]); };
            return std::ranges::any_of(second.lines, [&](const rules::Line& other) {
                return std::ranges::all_of(other.options(), isAccepted);
            });
        });
    }

    const Catalog& m_catalog;
    Table<RecipeIndex, char> m_isComparable;
    rules::IndexMap<RecipeIndex, std::vector<rules::BookIndex>> m_books;
    rules::IndexMap<RecipeIndex, bool> m_isKnownToAll;
};

} // namespace

std::map<RecipeIndex, RecipeIndex> findDominated(const Economy& economy)
{
    const RecipeComparison comparison(economy);
    std::map<RecipeIndex, RecipeIndex> dominated;
    for (const Process& process : economy.processes()) {
        const std::optional<RecipeIndex> recipe = economy.recipeOf(process);
        if (!recipe || !isComparable(economy.catalog()[*recipe]))
            continue;
        // A rival makes all that it makes, so the makers of its rarest output will do.
        const std::vector<ProcessIndex>* rivals = nullptr;
        for (const auto [good, amount] : process.changes) {
            if (amount > 0 && (!rivals || economy.makersOf(good).size() < rivals->size()))
                rivals = &economy.makersOf(good);
        }
        for (const ProcessIndex index : rivals ? std::span(*rivals) : std::span<const ProcessIndex>()) {
            const Process& rival = economy[index];
            // Of two that are alike, the later is reported.
            const std::optional<RecipeIndex> other = economy.recipeOf(rival);
            if (other && other != recipe && comparison.isAsGood(rival, process) &&
                (other < recipe || !comparison.isAsGood(process, rival))) {
                dominated[*recipe] = *other;
                break;
            }
        }
    }
    return dominated;
}

} // namespace craftwright::balance
