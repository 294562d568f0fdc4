pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)

craftwright_tests(importers USES craftwright::importers craftwright::exporters craftwright::storage
                  craftwright::validation PkgConfig::xlsxwriter)
