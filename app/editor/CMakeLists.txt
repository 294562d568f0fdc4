craftwright_layer(editor MOC
    USES craftwright::report craftwright::rules craftwright::simulation craftwright::storage craftwright::importers
         craftwright::exporters craftwright::validation Qt6::Concurrent Qt6::Widgets
    PRIVATE Qt6::Svg)
target_compile_definitions(craftwright_editor PUBLIC CRAFTWRIGHT_VERSION="${PROJECT_VERSION}")

# The editor is too large for one unit, so each folder is one.
target_precompile_headers(craftwright_editor PRIVATE <QtWidgets> ${PROJECT_SOURCE_DIR}/engine/model/editing/edit.h)
set_target_properties(craftwright_editor PROPERTIES UNITY_BUILD_MODE GROUP)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(craftwright_editor icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
qt_add_resources(craftwright_editor style PREFIX / FILES style/editor.qss)

add_executable(craftwright-editor WIN32 main.cpp)
target_link_libraries(craftwright-editor PRIVATE craftwright::editor)
