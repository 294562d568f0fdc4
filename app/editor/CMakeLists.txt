craftwright_layer(editor MOC
    USES craftwright::report craftwright::rules craftwright::simulation craftwright::storage craftwright::importers
         craftwright::exporters craftwright::validation Qt6::Concurrent Qt6::Widgets
    PRIVATE Qt6::Svg)
target_compile_definitions(craftwright_editor PUBLIC CRAFTWRIGHT_VERSION="${PROJECT_VERSION}")

# As one unit the editor would leave a core idle; with one for each folder, each would compile the same templates again.
set_target_properties(craftwright_editor PROPERTIES UNITY_BUILD_BATCH_SIZE 30)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(craftwright_editor icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
qt_add_resources(craftwright_editor style PREFIX / FILES style/editor.qss)

add_executable(craftwright-editor WIN32 main.cpp)
target_link_libraries(craftwright-editor PRIVATE craftwright::editor)
