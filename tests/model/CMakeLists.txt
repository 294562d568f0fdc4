craftwright_tests(model USES craftwright::model)
