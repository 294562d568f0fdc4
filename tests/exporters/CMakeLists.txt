craftwright_tests(exporters USES craftwright::exporters craftwright::storage craftwright::unreal)
