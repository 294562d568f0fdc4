#include "engine/rules/crafting/round.h"

namespace craftwright::rules {
namespace {

/// A round with a check, luck, quality, stats or materials.
class RolledRound {
public:
    RolledRound(World& world, Queue& queue)
        : m_world(world),
          m_catalog(world.catalog()),
          m_queue(queue),
          m_job(queue.jobs.front()),
          m_recipe(m_catalog[m_job.recipe]),
          m_dice(world.dice(queue.owner, m_job.recipe))
    {
    }

    /// Returns whether it succeeded.
    bool resolve(Factor stationQuality)
    {
        const bool succeeded = rollCheck();
        useIngredients(succeeded ? &Option::keepOnSuccess : &Option::keepOnFailure);
        std::optional<double> quality;
        if (!m_recipe.qualityStat.empty())
            quality = m_quality.at(stationQuality).value;
        for (const CompiledOutput& output : succeeded ? m_recipe.outputs : m_recipe.failureOutputs) {
            if (m_dice.happens(output.chance))
                make(output, quality ? scaled(rollCount(output), *quality) : rollCount(output));
        }
        return succeeded;
    }

private:
    bool rollCheck()
    {
        if (!m_recipe.check)
            return true;
        const Skills& skills = m_world[m_queue.owner].character.skills;
        const SkillLevel level = m_recipe.checkSkill ? skills.level(*m_recipe.checkSkill) : SkillLevel();
        return m_recipe.check->roll(m_dice, level);
    }

    void useIngredients(Units Option::* keep)
    {
        Maybe<OptionIndex> current;
        Units toKeep;
        for (const Portion& portion : m_job.portions) {
            if (!portion.covers(m_job.done))
                continue;
            Lot used = portion.lot;
            if (portion.option) {
                const Option& option = m_recipe.needs.options[*portion.option];
                if (std::exchange(current, portion.option) != portion.option) {
                    toKeep = option.*keep;
                    for (const auto& [stat, value] : option.stats)
                        m_addedStats[stat] += value;
                }
                if (toKeep && used.count) {
                    const Grain grain = m_catalog[used.item].grain;
                    const Units kept = std::min(used.count, regrained(toKeep, option.grain, grain));
                    toKeep -= std::min(toKeep, regrained(kept, grain, option.grain));
                    used.count -= kept;
                    handBack({used.item, kept, used.traits}, portion.source);
                }
            }
            if (used.count)
                consume(used);
        }
    }

    void handBack(Lot lot, InventoryIndex source)
    {
        const InventoryIndex address = returnAddress(m_world, m_queue.owner, source);
        if (m_world.setup()[m_queue.owner].overflow == Overflow::Drop) {
            m_world.addOrDrop(m_queue.owner, address, lot);
            return;
        }
        lot.count -= m_world.add(address, lot);
        if (lot.count)
            m_queue.held.push_back(std::move(lot));
    }

    void consume(const Lot& lot)
    {
        m_world.leave(Flow::Consumed, lot);
        if (m_recipe.tracksMaterials)
            m_materials.push_back(lot.item);
        const StatName& rated = m_recipe.qualityStat;
        if (rated.empty())
            return;
        const Stats stats = statsOf(m_catalog, lot.item, lot.traits);
        if (const double* rating = stats.find(rated))
            m_quality.add(*rating, m_catalog.amountOf(lot.item, lot.count));
    }

    /// A range of a divisible item goes in whole steps too, unless its ends are not whole steps apart.
    Units rollCount(const CompiledOutput& output)
    {
        const std::int64_t span = (output.most - output.least).value;
        if (span == 0)
            return output.least;
        const std::int64_t whole = m_catalog.one(output.item).value;
        const std::int64_t step = span % whole == 0 ? whole : 1;
        return output.least + Units{m_dice.between(0, span / step) * step};
    }

    /// The fraction of a unit becomes a chance.
    Units scaled(Units count, double quality)
    {
        const double exact = static_cast<double>(count.value) * quality;
        const Units nearest{nearestWhole(exact, Units::countless().value)};
        if (nearest == Units::countless() || std::abs(exact - static_cast<double>(nearest.value)) <= exact * 1e-14)
            return nearest;
        const double whole = std::floor(exact);
        return {static_cast<std::int64_t>(whole) + (m_dice.happens({exact - whole}) ? 1 : 0)};
    }

    void make(const CompiledOutput& output, Units count)
    {
        const CompiledItem& item = m_catalog[output.item];
        const bool oneByOne = output.rollsStats && item.grain == Grain::Whole;
        if (oneByOne && count > mostRolledUnits) {
            m_world.halt(overflowCode, "A round would roll the stats of more than a million " +
                                           m_catalog.displayName(output.item) + '.');
            return;
        }
        const Units batch = oneByOne ? Units{1} : count;
        for (Units left = count; left; left -= batch) {
            Lot lot{output.item, batch, traitsOf(item, output.rollsStats)};
            if (m_world.enter(Flow::Produced, lot))
                m_queue.held.push_back(std::move(lot));
        }
    }

    Traits traitsOf(const CompiledItem& item, bool rollsStats)
    {
        if (!rollsStats && m_addedStats.empty() && !item.written->tracksMaterials)
            return nullptr;
        UnitTraits traits{item.inherited.stats};
        if (rollsStats) {
            for (const auto& [stat, range] : item.inherited.randomStats)
                traits.stats[stat] = std::lerp(range.min, range.max, m_dice.fraction());
        }
        for (const auto& [stat, value] : m_addedStats)
            traits.stats[stat] += value;
        if (item.written->tracksMaterials)
            traits.materials = m_materials;
        return makeTraits(item, std::move(traits));
    }

    World& m_world;
    const Catalog& m_catalog;
    Queue& m_queue;
    const Job& m_job;
    const CompiledRecipe& m_recipe;
    Dice& m_dice;

    Stats m_addedStats;
    std::vector<ItemIndex> m_materials;
    Quality m_quality;
};

CW_SIDE_PATH bool resolveRolledRound(World& world, Queue& queue, Maybe<OwnerIndex> station)
{
    return RolledRound(world, queue).resolve(station ? world.tierOf(*station).quality : Factor{1});
}

CW_SIDE_PATH void hold(Queue& queue, ItemIndex item, Units count)
{
    queue.held.push_back({item, count});
}

void resolvePlainRound(World& world, const Round& round)
{
    const auto& [index, queue, job, recipe, station, destination] = round;
    for (const Portion& portion : job.portions) {
        if (portion.covers(job.done))
            world.leave(Flow::Consumed, portion.lot);
    }
    for (const CompiledOutput& output : recipe.outputs) {
        const Lot lot{output.item, output.least};
        if (const Units left = world.enter(Flow::Produced, lot) ? lot.count - world.add(destination, lot) : Units())
            hold(queue, output.item, left);
    }
}

} // namespace

void resolveRound(World& world, const Round& round)
{
    const auto& [index, queue, job, recipe, station, destination] = round;
    bool succeeded = true;
    if (recipe.isPlain)
        resolvePlainRound(world, round);
    else
        succeeded = resolveRolledRound(world, queue, station);
    job.done += oneRound;
    world.noteRound(job.recipe);

    for (const auto& [skill, experience] : recipe.grants) {
        OwnerState& owner = world[queue.owner];
        if (owner.isCrafter() && owner.character.skills.gain(skill, experience))
            world.noteCrafterChange(queue.owner);
    }
    if (world.wants(EventKind::Message) &&
        !(succeeded ? recipe.written->message : recipe.written->check->failureMessage).empty()) {
        world.report({.kind = EventKind::Message,
                      .owner = queue.owner,
                      .queue = index,
                      .recipe = job.recipe,
                      .job = job.id,
                      .succeeded = succeeded});
    }
}

InventoryIndex returnAddress(const World& world, OwnerIndex owner, InventoryIndex source)
{
    return world[world.setup().inventories()[source].owner].placed ? source : world.setup()[owner].inventory;
}

} // namespace craftwright::rules
