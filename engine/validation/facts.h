#pragma once

#include "engine/model/records/project.h"
#include "engine/rules/catalog/inheritance.h"
#include "engine/validation/speller.h"
#include "engine/validation/tag_index.h"

namespace craftwright::validation {

/// What the checks of one record need to know about all the others, worked out once. Drafts and abstract items are in
/// no tag index and fill no book.
class ProjectFacts {
public:
    explicit ProjectFacts(const Project& project);

    RecordIndex index;
    std::vector<rules::ResolvedItem> inherited;
    TagIndex itemTags;
    /// With the tags of every tier.
    TagIndex stationTags;
    TagIndex areaTags;
    bool hasBooks = false;
    NameMap<bool> recipesInBooks;
    /// By position: how many levels of tables each has, itself included; nothing for one that leads to a cycle.
    std::vector<std::optional<std::size_t>> lootDepths;
    /// The same positions: it lies on the cycle itself.
    std::vector<bool> isWithinItself;
    /// Of all vendors, at most.
    std::size_t trades = 0;
    /// Positions of the items that have fuel.
    std::vector<std::size_t> fuels;

    const Project& project() const { return index.project(); }
    const Schema& schema() const { return project().schema; }
    bool isDivisible(std::size_t item) const { return inherited[item].divisible.value_or(false); }
    std::string nearestId(RecordKind kind, std::string_view misspelt);

private:
    std::array<std::optional<Speller>, listedKinds.size()> m_spellers;
};

} // namespace craftwright::validation
