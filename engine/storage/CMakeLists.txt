find_package(nlohmann_json 3.11 REQUIRED)

craftwright_layer(storage USES craftwright::model Qt6::Core PRIVATE nlohmann_json::nlohmann_json craftwright_example)
