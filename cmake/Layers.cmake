# Compiles a target's sources as one file, which is several times quicker and lets the optimiser see across them.
# Names in their anonymous namespaces must therefore differ.
function(craftwright_join_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${CRAFTWRIGHT_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# craftwright_layer(NAME [PORTABLE] [MOC] [USES target...] [PRIVATE target...])
#
# Makes the static library craftwright::NAME of every source below the current folder, but for main.cpp.
# PORTABLE layers build without exceptions and RTTI, so that a game can compile them into its own runtime.
function(craftwright_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "PORTABLE;MOC" "" "USES;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    set(target craftwright_${name})
    add_library(${target} STATIC ${sources})
    add_library(craftwright::${name} ALIAS ${target})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_link_libraries(${target} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE})
    set_target_properties(${target} PROPERTIES AUTOMOC ${layer_MOC})
    craftwright_join_sources(${target})
    if(layer_PORTABLE AND NOT MSVC)
        target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti)
    endif()
endfunction()
