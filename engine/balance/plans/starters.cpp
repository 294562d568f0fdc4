#include "engine/balance/plans/starters.h"

#include "engine/balance/plans/step_loops.h"

#include <functional>
#include <limits>

namespace craftwright::balance {
namespace {

using Amounts = std::map<ItemIndex, double>;

/// Plays a loop's steps on paper, each in its planned proportion, and notes what must be added when none can go on.
class LoopStart {
public:
    /// `madeElsewhere` arrives by itself sooner or later.
    LoopStart(const Production& production, std::span<const std::size_t> loop,
              const std::function<bool(ItemIndex)>& madeElsewhere)
    {
        double slowest = std::numeric_limits<double>::infinity();
        for (const std::size_t position : loop)
            slowest = std::min(slowest, production.steps[position].rate);
        for (const std::size_t position : loop) {
            const ActionRate& step = production.steps[position];
            Member& member = m_members.emplace_back(Member{std::ceil(tidied(step.rate / slowest))});
            for (const auto& [use, share] : step.fillings) {
                if (use.spent == 0 || use.role == LineFill::Role::Tool || madeElsewhere(use.item))
                    continue;
                auto need = std::ranges::find(member.needs, use.item, &Need::item);
                if (need == member.needs.end())
                    need = member.needs.insert(need, {use.item, &m_stock[use.item]});
                need->needed += use.needed;
                need->spent += use.spent * share;
            }
            for (const ItemAmount& output : step.outputs)
                member.yields.emplace_back(&m_stock[output.item], output.amount);
        }
    }

    Amounts starters()
    {
        // A loop that has turned so often has started, however far it is from a whole lap.
        constexpr int mostSweeps = 200;
        for (std::size_t sweep = 0; sweep < mostSweeps + 2 * m_members.size(); ++sweep) {
            bool hasMoved = false;
            for (Member& member : m_members)
                hasMoved |= play(member);
            if (!hasMoved && !unblock())
                break;
        }
        return m_added;
    }

private:
    struct Need {
        ItemIndex item{};
        double* stock = nullptr;
        double needed = 0;
        double spent = 0;

        double lack() const { return *stock >= needed * (1 - 1e-9) ? 0 : needed - *stock; }
    };

    struct Member {
        double roundsPerLap = 1;
        double done = 0;
        std::vector<Need> needs;
        /// A stock, and what a round adds to it.
        std::vector<std::pair<double*, double>> yields;
    };

    static bool play(Member& member)
    {
        double rounds = 2 * member.roundsPerLap - member.done;
        if (rounds <= 0 || std::ranges::any_of(member.needs, [](const Need& need) { return need.lack() > 0; }))
            return false;
        for (const Need& need : member.needs)
            rounds = std::min(rounds, 1 + std::floor(std::max(0.0, *need.stock - need.needed) / need.spent));
        for (const Need& need : member.needs)
            *need.stock -= need.spent * rounds;
        for (const auto& [stock, amount] : member.yields)
            *stock += amount * rounds;
        member.done += rounds;
        return true;
    }

    /// Helps the step that lacks the least, of those that have not done a lap. False if all have.
    bool unblock()
    {
        const Member* chosen = nullptr;
        std::tuple<bool, int, double> least;
        for (const Member& member : m_members) {
            if (member.done >= member.roundsPerLap)
                continue;
            std::tuple lack{member.done > 0, 0, 0.0};
            for (const Need& need : member.needs) {
                std::get<int>(lack) += need.lack() > 0 ? 1 : 0;
                std::get<double>(lack) += need.lack();
            }
            if (!chosen || lack < least)
                std::tie(chosen, least) = std::tuple(&member, lack);
        }
        if (!chosen)
            return false;
        for (const Need& need : chosen->needs) {
            if (const double lack = need.lack(); lack > 0) {
                m_added[need.item] += lack;
                *need.stock += lack;
            }
        }
        return true;
    }

    std::vector<Member> m_members;
    Amounts m_stock;
    Amounts m_added;
};

} // namespace

std::vector<ItemAmount> startersOf(const Economy& economy, const Production& production,
                                   std::span<const ItemAmount> outside)
{
    Amounts starters;
    std::map<ItemIndex, std::vector<std::size_t>> makers;
    for (std::size_t position = 0; position < production.steps.size(); ++position) {
        for (const auto& [use, share] : production.steps[position].fillings) {
            if (use.spent == 0 || use.role == LineFill::Role::Tool)
                starters[use.item] = std::max(starters[use.item], use.needed);
        }
        for (const ItemAmount& output : production.steps[position].outputs)
            makers[output.item].push_back(position);
    }
    for (const std::vector<std::size_t>& loop : loopsOf(production)) {
        const auto madeElsewhere = [&](ItemIndex item) {
            const auto isOutside = [&](std::size_t maker) { return !std::ranges::binary_search(loop, maker); };
            return std::ranges::binary_search(outside, item, {}, &ItemAmount::item) ||
                   std::ranges::any_of(makers[item], isOutside);
        };
        for (const auto& [item, amount] : LoopStart(production, loop, madeElsewhere).starters())
            starters[item] += amount;
    }
    std::vector<ItemAmount> amounts;
    for (const auto& [item, amount] : starters) {
        const bool isWhole = economy.catalog()[item].grain == rules::Grain::Whole;
        amounts.push_back({item, isWhole ? std::ceil(tidied(amount)) : tidied(amount)});
    }
    return amounts;
}

} // namespace craftwright::balance
