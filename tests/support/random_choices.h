// Only for use within a RapidCheck property. RapidCheck narrows a range for its first cases; these use all of it.
#pragma once

#include <rapidcheck.h>

#include <string>
#include <type_traits>
#include <vector>

namespace craftwright::testing {

/// Both ends may come.
template <class Whole>
Whole anyBetween(std::type_identity_t<Whole> least, Whole most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Whole>(least, most + 1));
}

inline std::string oneOf(const std::vector<std::string>& choices)
{
    return choices[anyBetween(0, choices.size() - 1)];
}

} // namespace craftwright::testing
