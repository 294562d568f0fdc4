#pragma once

#include "engine/model/base/names.h"

namespace craftwright::validation {

/// The longest id or tag, in bytes: what an Unreal name can hold.
inline constexpr std::size_t maxNameLength = 1023;

/// Finds the records that have some tags, without looking at the others.
class TagIndex {
public:
    /// Positions must come in ascending order, and all before the first question.
    void add(std::size_t position, std::span<const Tag> tags);

    /// The ascending positions of the records that match every query. There must be at least one query.
    const std::vector<std::size_t>& matching(std::span<const Tag> queries);

private:
    /// By every tag and every parent of one; and by the queries asked so far, joined with line breaks.
    NameMap<std::vector<std::size_t>> m_positions;
};

} // namespace craftwright::validation
