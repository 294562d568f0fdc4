#pragma once

#include "exporters/export_format.h"

namespace craftwright::exporters {

Package buildUnrealPackage(const Project& project);

} // namespace craftwright::exporters
