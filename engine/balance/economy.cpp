#include "engine/balance/economy.h"

#include "engine/balance/circumstances.h"
#include "engine/balance/phrases.h"

namespace craftwright::balance {

double Process::changeOf(Good good) const
{
    const auto found = std::ranges::lower_bound(changes, good, {}, &Change::good);
    return found != changes.end() && found->good == good ? found->amount : 0;
}

bool Process::takesMaterial() const
{
    return !std::ranges::all_of(pools, &PooledLine::isFuel) || std::ranges::any_of(uses, &LineFill::isMaterial);
}

Economy::Game::Game(Project project, std::span<const StationId> preferred,
                    const std::optional<std::vector<BookId>>& books)
    : catalog(std::move(project)),
      known(books),
      reach(catalog, Reachability::Start::Nothing, known),
      practices(usualPractices(catalog, reach, preferred))
{
}

Economy::Economy(Project project, std::span<const StationId> preferred, const std::optional<std::vector<BookId>>& known)
    : m_game(std::make_shared<const Game>(std::move(project), preferred, known))
{
    addProcesses();
}

Economy::Economy(const Economy& other, Scope scope) : m_game(other.m_game), m_scope(scope)
{
    addProcesses();
}

bool Economy::isUsual(ActionIndex action, Circumstances circumstances) const
{
    return practiceOf(action).workplace == circumstances.at && practiceOf(action).level == circumstances.level;
}

double Economy::yieldOf(ActionIndex action, ItemIndex item) const
{
    const Practice& usual = practiceOf(action);
    double sum = 0;
    for (const ItemAmount& output :
         meanOutputs(catalog(), catalog()[action], {usual.workplace.value_or(Workplace()), usual.level}))
        sum += output.item == item ? output.amount : 0;
    return sum;
}

const rules::Option& Economy::optionOf(ActionIndex action, const LineFill& use) const
{
    const rules::Needs& needs = catalog()[action].needs;
    return needs.options[needs.lines[use.line].options()[static_cast<std::ptrdiff_t>(use.alternative)]];
}

std::optional<ItemIndex> Economy::itemOf(Good good) const
{
    const std::uint32_t position = rules::number(good);
    return position < catalog().items().size() ? std::optional(ItemIndex{position}) : std::nullopt;
}

bool Economy::isRaw(ItemIndex item) const
{
    const rules::CompiledAction* gathering = catalog()[item].gathering;
    if (!gathering)
        return catalog()[item].isFound();
    return !gathering->choosesTools && (m_scope != Scope::Reachable || reach().canDo(gathering->index));
}

std::optional<RecipeIndex> Economy::recipeOf(const Process& process) const
{
    const rules::CompiledAction* action = actionOf(process);
    return action && action->kind == ActionKind::Craft ? std::optional(action->recipe()) : std::nullopt;
}

RecordRef Economy::recordOf(ActionIndex action) const
{
    return {recordKindOf(catalog()[action].kind), catalog()[action].record->id};
}

std::string Economy::nameOf(ActionIndex action) const
{
    return titleOf(catalog(), catalog()[action]);
}

} // namespace craftwright::balance
