craftwright_tests(simulation USES craftwright::simulation)
