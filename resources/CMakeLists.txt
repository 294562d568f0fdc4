# The example game, as the Qt resource :/example.
file(GLOB_RECURSE example_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} example/*.json example/*.svg)
list(TRANSFORM example_files REPLACE ".+" "<file alias=\"\\0\">${CMAKE_CURRENT_SOURCE_DIR}/\\0</file>")
list(JOIN example_files "\n" example_entries)
file(CONFIGURE OUTPUT example.qrc CONTENT "<RCC><qresource>\n@example_entries@\n</qresource></RCC>\n" @ONLY)

add_library(craftwright_example STATIC ${CMAKE_CURRENT_BINARY_DIR}/example.qrc)
target_link_libraries(craftwright_example PRIVATE Qt6::Core)
set_target_properties(craftwright_example PROPERTIES AUTORCC ON)
