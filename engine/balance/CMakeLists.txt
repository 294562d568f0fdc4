find_library(GLPK_LIBRARY glpk REQUIRED)
find_path(GLPK_INCLUDE_DIR glpk.h REQUIRED)

craftwright_layer(balance USES craftwright::simulation PRIVATE craftwright::validation ${GLPK_LIBRARY})
target_include_directories(craftwright_balance SYSTEM PRIVATE ${GLPK_INCLUDE_DIR})
