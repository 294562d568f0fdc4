craftwright_tests(balance USES craftwright::balance craftwright::storage craftwright::validation)
