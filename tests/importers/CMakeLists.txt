craftwright_tests(importers USES craftwright::importers craftwright::storage craftwright::validation)
