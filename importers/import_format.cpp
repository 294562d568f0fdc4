#include "importers/import_format.h"

#include "importers/factoriolab.h"
#include "importers/sheets/sheet_import.h"

namespace craftwright::importers {

std::span<const ImportFormat> importFormats()
{
    static constexpr std::array formats{
        ImportFormat{"sheet", "Spreadsheet", "Recipes and items in CSV, TSV or XLSX files", "*.csv *.tsv *.xlsx *.txt",
                     "recipes.csv", &planSheetImport, true},
        ImportFormat{"datatable", "Unreal DataTable", "DataTables as CSV or JSON, and gameplay tag files",
                     "*.csv *.json *.ini", "DT_Recipes.csv", &planDataTableImport, true},
        ImportFormat{"factoriolab", "FactorioLab data",
                     "The items, recipes and machines of a FactorioLab data set, such as Factorio's or Satisfactory's",
                     "*.json", "data.json", &planFactorioLabImport, false, true},
    };
    return formats;
}

} // namespace craftwright::importers
