// The free names that a project uses, such as tags and skills, gathered so that pickers can offer them.
#pragma once

#include "engine/model/records/project.h"

#include <map>

namespace craftwright::editor {

class Terms {
public:
    Terms() = default;
    /// Reads every record: work for a background thread.
    explicit Terms(const Project& project);

    /// In alphabetical order; but the tags of the field's own family, such as station tags, come before the others.
    std::vector<std::string> of(TextRole role, const Field* field) const;

private:
    enum class Family { Other, Item, Station, Category, Area };

    static Family familyOf(const Field* field);

    std::map<std::pair<TextRole, Family>, std::vector<std::string>> m_names;
};

} // namespace craftwright::editor
