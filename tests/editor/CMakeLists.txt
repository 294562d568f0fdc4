craftwright_tests(editor LABEL editor USES craftwright::editor)
