// What would make a crafter pass some conditions; tests of a station are taken to pass. It takes any project, errors
// and all.
#pragma once

#include "engine/model/records/project.h"

namespace craftwright::rules {

/// A crafter that has this, and nothing else that the conditions ask about, passes them.
struct Qualification {
    /// The lowest levels that do.
    Dictionary<SkillName, SkillLevel> skills;
    /// The highest, where a condition bars higher ones.
    Dictionary<SkillName, SkillLevel> skillCaps;
    std::vector<Tag> tags;
    Dictionary<QuestName, std::string> quests;
    Stock stock;
    /// It holds less than this of these.
    Stock stockCaps;
    /// Where it stands, if that matters; and in which area, if in any. The area belongs to the project.
    std::optional<Position> position;
    const Area* area = nullptr;
    std::vector<BookId> books;
    /// The fewest rounds that it must ask for.
    Amount rounds{1};

    /// Raises what the crafter has to this, and puts it there.
    void applyTo(Crafter& crafter) const;
};

/// Of alternatives it takes the first that can pass, or the one that needs the least of the `spared` skill. Nothing if
/// the conditions contradict one another, or ask for an area that the project lacks.
std::optional<Qualification> qualificationFor(const Project& project, std::span<const Condition> conditions,
                                              const SkillName& spared = {});

/// The same, as if every condition on areas passed: for a game whose areas are not in the project.
std::optional<Qualification> qualificationAnywhere(const Project& project, std::span<const Condition> conditions,
                                                   const SkillName& spared = {});

} // namespace craftwright::rules
