craftwright_tests(unreal USES craftwright::unreal craftwright::storage)
