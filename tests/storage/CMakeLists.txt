craftwright_tests(storage USES craftwright::storage)
