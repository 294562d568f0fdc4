// What can still be costed of a project that has errors.
#pragma once

#include "engine/balance/economy.h"
#include "engine/rules/containers/index_map.h"

#include <stop_token>

namespace craftwright::balance {

/// The project without its declared fields, the records that have errors, and those that name one of them; lists such
/// as books only lose the entry. Nothing if that leaves errors still, as one in the settings does.
std::optional<Project> soundPartOf(const Project& project, const std::stop_token& stop = {});

/// The items of the part whose figures may be others in the whole, because something that is left out could have a
/// share in them.
rules::IndexMap<ItemIndex, bool> itemsInDoubt(const Economy& part, const Project& whole);

} // namespace craftwright::balance
