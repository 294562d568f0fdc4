file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC craftwright::simulation Qt6::Test rapidcheck
                      PRIVATE craftwright::storage craftwright::validation Qt6::Widgets)
target_compile_definitions(test_support PUBLIC CRAFTWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(test_support PROPERTIES AUTOMOC ON)
craftwright_join_sources(test_support)
craftwright_optimise(test_support 0)
