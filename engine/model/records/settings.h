#pragma once

#include "engine/model/base/dictionary.h"
#include "engine/model/fields/field.h"

namespace craftwright {

enum class Runtime { Generic, Pulse };

struct Settings : Object {
    std::vector<BookId> defaultBooks;
    Count maxRoundsPerJob{99};
    Centimetres dropScatterRadius{60};
    Runtime runtime = Runtime::Generic;
    std::vector<Experience> skillLevels;
    Dictionary<std::string, double> parameters;
    Dictionary<Tag, std::string> knownTags;
    Dictionary<std::string, Value> mappings;
    bool craftInBackground = false;
    Centimetres pickUpRange;
    Centimetres throwRange;
    bool materialLineage = false;

    static const FieldTable& table();
    bool operator==(const Settings&) const = default;
};

/// The project's own fields, addressed as RecordKind::Project.
struct ProjectHead : Object {
    std::string name;
    Settings settings;
    std::vector<std::string> include;

    static const FieldTable& table();
    bool operator==(const ProjectHead&) const = default;
};

} // namespace craftwright
