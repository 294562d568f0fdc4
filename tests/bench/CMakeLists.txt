add_executable(editor_bench editor_bench.cpp)
target_link_libraries(editor_bench PRIVATE craftwright::editor Qt6::Test)
set_target_properties(editor_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
