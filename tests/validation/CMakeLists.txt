craftwright_tests(validation USES craftwright::validation craftwright::storage)
