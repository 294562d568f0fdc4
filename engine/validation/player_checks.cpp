// The goals, sessions, needs and teams of crafters that play by themselves.
#include "engine/validation/record_check.h"

namespace craftwright::validation {
namespace {

void checkGoal(RecordCheck& check, const Goal& goal, const FieldPath& field)
{
    const int subjects =
        int{!goal.item.empty()} + int{!goal.book.empty()} + int{!goal.station.empty()} + int{!goal.skill.empty()};
    if (subjects == 0)
        check.report(codes::missingField, field / "item", "must be given, or a book, a station or a skill");
    else if (subjects > 1)
        check.report(codes::conflictingFields, field, "may name only one of an item, a book, a station and a skill");
    const auto requireFor = [&](const char* key, bool isSet, bool hasSubject, const std::string& subject) {
        if (isSet && !hasSubject && subjects > 0)
            check.report(codes::unusedField, field / key, "counts only for a goal that is " + subject);
    };
    requireFor("count", goal.count != Goal().count, !goal.item.empty(), "an item");
    requireFor("tier", goal.tier != Goal().tier, !goal.station.empty(), "a station");
    requireFor("level", goal.level != Goal().level, !goal.skill.empty(), "a skill");
    const auto* station = check.facts().index.find<Station>(goal.station.text());
    if (station && goal.tier.value > std::ssize(station->upgrades)) {
        check.report(codes::outOfRange, field / "tier",
                     "the highest tier of " + inQuotes(station->id.text()) + " is " +
                         std::to_string(station->upgrades.size()) + ", not " + std::to_string(goal.tier.value));
    }
}

void checkNeed(RecordCheck& check, const Need& need, const FieldPath& field)
{
    if (need.item.empty() && need.tags.empty())
        check.report(codes::missingField, field / "item", "must be given, or tags");
    else if (!need.item.empty() && !need.tags.empty())
        check.report(codes::conflictingFields, field, "may have an item or tags, but not both");
    else if (!need.tags.empty())
        check.expectMatch(check.facts().itemTags, "item", need.tags, field / "tags");
}

void checkHabits(RecordCheck& check, const Crafter& crafter, const FieldPath& field, bool plays)
{
    for (std::size_t index = 0; index < crafter.goals.size(); ++index)
        checkGoal(check, crafter.goals[index], field / "goals" / index);
    for (std::size_t index = 0; index < crafter.needs.size(); ++index)
        checkNeed(check, crafter.needs[index], field / "needs" / index);
    if (crafter.sessions && crafter.sessions->play > crafter.sessions->every)
        check.report(codes::outOfRange, field / "sessions" / "play", "must be no longer than every");
    for (const auto& [key, isSet] : {std::pair("style", crafter.style != PlayStyle::Efficient),
                                     {"pace", crafter.pace != Factor{1}},
                                     {"sessions", crafter.sessions.has_value()},
                                     {"needs", !crafter.needs.empty()},
                                     {"team", !crafter.team.empty()}}) {
        if (isSet && !plays)
            check.report(codes::unusedField, field / key, "counts only for a crafter with goals");
    }
}

/// There are books, and nothing but a crafter's own list would ever give it one.
bool withholdsAllBooks(const ProjectFacts& facts, const Scenario& scenario)
{
    const Project& project = facts.project();
    const auto unlocksItself = [](const RecordPtr& book) {
        return !static_cast<const Book&>(*book).unlockWhen.empty();
    };
    return facts.hasBooks && project.head.settings.defaultBooks.empty() &&
           std::ranges::none_of(project.records(RecordKind::Book), unlocksItself) &&
           std::ranges::count(scenario.script, Verb::Unlock, &Action::verb) == 0;
}

} // namespace

void checkPlayers(RecordCheck& check, const Scenario& scenario)
{
    const std::vector<Crafter>& crafters = scenario.crafters;
    const bool hasNoBooks = withholdsAllBooks(check.facts(), scenario);
    NameMap<const Crafter*> leaders;
    for (const Crafter& crafter : crafters) {
        if (!crafter.team.empty() && !crafter.goals.empty())
            leaders.insert(crafter.team, &crafter);
    }
    for (std::size_t index = 0; index < crafters.size(); ++index) {
        const Crafter& crafter = crafters[index];
        const FieldPath field = FieldPath("crafters") / index;
        const Crafter* const* leader = leaders.find(crafter.team);
        checkHabits(check, crafter, field, leader || !crafter.goals.empty());
        if (hasNoBooks && !crafter.goals.empty() && (crafter.isNewPlayer || crafter.requireKnownRecipes) &&
            crafter.books.empty() && crafter.recipes.empty()) {
            check.report(
                codes::noKnownBook, field / "books",
                "this player knows no recipe and cannot learn one; give it a book, or make one a default book");
        }
        if (leader && !crafter.goals.empty() && crafter.goals != (*leader)->goals) {
            check.report(codes::conflictingFields, field / "goals",
                         "must be those of " + inQuotes((*leader)->id.text()) + ", who is in the same team, or none");
        }
    }
}

} // namespace craftwright::validation
