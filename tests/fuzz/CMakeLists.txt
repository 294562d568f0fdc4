craftwright_tests(fuzz USES fuzz_targets)
