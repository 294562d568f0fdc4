#include "engine/storage/merge_marks.h"

#include <algorithm>
#include <array>

namespace craftwright::storage {

bool isMergeMark(std::string_view line)
{
    constexpr std::array<std::string_view, 3> starts{"<<<<<<< ", ">>>>>>> ", ">>>> ORIGINAL"};
    return std::ranges::any_of(starts, [&](std::string_view start) { return line.starts_with(start); });
}

Failure unfinishedMergeAt(int line)
{
    return {"this is an unfinished merge; keep one side of each conflict, and remove the marks", {}, line};
}

Result<> checkMerged(std::string_view text)
{
    for (int line = 1; !text.empty(); ++line) {
        if (isMergeMark(text))
            return unfinishedMergeAt(line);
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
    return Done();
}

} // namespace craftwright::storage
