// Which tier of a station suits, and how it works there. These take any station, errors and all, so that the validator
// and the editor get the answers that the catalog compiles.
#pragma once

#include "engine/model/records/station.h"

namespace craftwright::rules {

/// What the station is after that many upgrades, which it must have. Speed and quality replace; tags add.
struct TierTraits {
    Factor speed;
    Factor quality;
    std::vector<Tag> tags;
};
TierTraits traitsAt(const Station& station, std::size_t tier);

/// The fewest upgrades after which it has all the tags; nothing if it never does.
std::optional<std::size_t> lowestTierWith(const Station& station, std::span<const Tag> tags);

} // namespace craftwright::rules
