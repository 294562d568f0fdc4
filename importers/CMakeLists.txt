pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
find_library(CSV_LIBRARY csv REQUIRED)

craftwright_layer(importers USES craftwright::model craftwright::unreal Qt6::Core
                  PRIVATE craftwright::storage PkgConfig::libzip ${CSV_LIBRARY})
