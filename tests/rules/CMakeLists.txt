craftwright_tests(rules USES craftwright::rules)
