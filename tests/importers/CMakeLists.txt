craftwright_tests(importers USES craftwright::importers craftwright::validation)
