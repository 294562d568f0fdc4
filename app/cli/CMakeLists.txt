find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)

craftwright_layer(cli USES craftwright::model Qt6::Core
                  PRIVATE craftwright::storage craftwright::validation craftwright::importers craftwright::exporters
                          craftwright::report CLI11::CLI11 fmt::fmt)
target_compile_definitions(craftwright_cli PRIVATE CRAFTWRIGHT_VERSION="${PROJECT_VERSION}")

add_executable(craftwright main.cpp)
target_link_libraries(craftwright PRIVATE craftwright::cli)
