#include "engine/model/base/result.h"

namespace craftwright {

std::string Failure::toString() const
{
    std::string place = file;
    if (line > 0)
        place += ":" + std::to_string(line);
    if (line > 0 && column > 0)
        place += ":" + std::to_string(column);
    return place.empty() ? message : place + ": " + message;
}

} // namespace craftwright
