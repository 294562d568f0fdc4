#pragma once

#include "engine/model/base/dictionary.h"
#include "engine/model/records/declared_field.h"
#include "engine/model/records/views.h"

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
    std::vector<DeclaredField> fields;
    std::vector<KeptChart> charts;
    std::vector<LevelMap> maps;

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
