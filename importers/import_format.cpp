#include "importers/import_format.h"

#include "importers/factoriolab.h"

namespace craftwright::importers {

std::span<const ImportFormat> importFormats()
{
    static constexpr std::array formats{
        ImportFormat{"factoriolab", "FactorioLab data",
                     "The items, recipes and machines of a FactorioLab data set, such as Factorio's or Satisfactory's",
                     "*.json", "data.json", &planFactorioLabImport},
    };
    return formats;
}

} // namespace craftwright::importers
