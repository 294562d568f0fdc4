craftwright_tests(robustness USES craftwright::cli craftwright::storage craftwright::importers)
add_dependencies(robustness_tests craftwright fault_shim)
target_compile_definitions(robustness_tests PRIVATE CRAFTWRIGHT_PROGRAM="$<TARGET_FILE:craftwright>"
                           CRAFTWRIGHT_FAULT_SHIM="$<TARGET_FILE:fault_shim>")
