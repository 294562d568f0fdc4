#include "engine/rules/catalog/symbols.h"

namespace craftwright::rules {

void TagSet::add(std::span<const Tag> tags, Symbols<TagIndex>& symbols)
{
    for (const Tag& tag : tags) {
        const std::string_view path = tag.text();
        for (auto dot = path.find('.'); dot != std::string_view::npos; dot = path.find('.', dot + 1))
            m_tags.push_back(symbols.intern(path.substr(0, dot)));
        m_tags.push_back(symbols.intern(path));
    }
    sortUnique(m_tags);
}

} // namespace craftwright::rules
