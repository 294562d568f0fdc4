#pragma once

#include "engine/model/base/names.h"

namespace craftwright::validation {

/// The slips of typing between two names, without case. Any result above `limit` only means that they are further
/// apart.
std::size_t editsBetween(std::string_view a, std::string_view b, std::size_t limit);

/// Finds the name that a misspelt one was meant to be.
class Speller {
public:
    void add(std::string_view name);
    /// Suggests `name` for exactly this other spelling, such as a former id.
    void addAlias(std::string_view alias, std::string_view name);

    /// Empty if none is near. The work on all questions together is bounded, so that a project in which thousands of
    /// references are broken gets suggestions for the first of them only.
    std::string nearest(std::string_view misspelt);

private:
    struct Entry {
        std::string name;
        std::string folded;
    };

    std::vector<Entry> m_entries;
    NameMap<std::string> m_answers;
    /// In cells of the edit distance's table.
    std::int64_t m_workLeft = 100'000'000;
};

} // namespace craftwright::validation
