find_package(nlohmann_json 3.11 REQUIRED)
find_package(SQLite3 REQUIRED)

craftwright_layer(storage USES craftwright::model Qt6::Core PRIVATE nlohmann_json::nlohmann_json SQLite::SQLite3
                  craftwright_example)
