#include "engine/simulation/player/choosing/growth.h"

namespace craftwright::simulation {

std::vector<GoodAmount> machinesFor(const Question& question, const Answer& answer, const Outlook& prices,
                                    const Tactics& tactics)
{
    struct Load {
        double rounds = 0;
        double seconds = 0;
    };
    const Ways& ways = question.ways;
    std::map<GoodIndex, Load> loads;
    double byHand = 0;
    for (const WayIndex index : ways.all.indices()) {
        const Way& way = ways[index];
        const double rounds = answer.rounds[index];
        if (way.worker == Worker::Station && rounds > 0) {
            loads[*way.stations].rounds += rounds;
            loads[*way.stations].seconds += rounds * way.takes.value * question.workforce.machineWeight;
        } else if (way.worker == Worker::Hands) {
            byHand += rounds * question.workforce.weightOf(way);
        }
    }
    std::vector<GoodAmount> wanted;
    for (const auto& [good, load] : loads) {
        const double price = prices.unitTime(good);
        const double have = std::max(1.0, question.stock[good]);
        if (price == endless || !prices.makerOf(good) || ways[*prices.makerOf(good)].kind != Way::Kind::Raise)
            continue;
        const auto timeWith = [&, &load = load](double count) {
            const double waiting = std::ceil(load.rounds / count) * load.seconds / load.rounds;
            return price * count + (tactics.growth == Tactics::Growth::Matched ? std::max(waiting, byHand) : waiting);
        };
        double best = have;
        for (int count = static_cast<int>(have) + 1; count <= mostMachines; ++count)
            best = timeWith(count) < timeWith(best) ? count : best;
        const auto scale = tactics.scales.find(ways.sites[SiteIndex{ways[good].subject}].station);
        if (scale != tactics.scales.end())
            best = std::min({mostMachines, load.rounds,
                             scale->second > 1 ? std::ceil(best * scale->second) : std::floor(best * scale->second)});
        if (best > have)
            wanted.push_back({good, best});
    }
    return wanted;
}

} // namespace craftwright::simulation
