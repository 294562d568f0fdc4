find_library(GLPK_LIBRARY glpk REQUIRED)
find_path(GLPK_INCLUDE_DIR glpk.h REQUIRED)

craftwright_layer(solver USES craftwright::model PRIVATE ${GLPK_LIBRARY})
target_include_directories(craftwright_solver SYSTEM PRIVATE ${GLPK_INCLUDE_DIR})
