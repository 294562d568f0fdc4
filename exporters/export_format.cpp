#include "exporters/export_format.h"

#include "exporters/unreal_package.h"

namespace craftwright::exporters {

std::span<const ExportFormat> exportFormats()
{
    static constexpr std::array formats{
        ExportFormat{"unreal", "Unreal Engine package",
                     "DataTables as JSON and CSV, their row structs and the gameplay tags", "Game/Crafting",
                     &buildUnrealPackage},
    };
    return formats;
}

} // namespace craftwright::exporters
