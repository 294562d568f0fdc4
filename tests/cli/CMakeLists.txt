craftwright_tests(cli USES craftwright::cli craftwright::storage)
