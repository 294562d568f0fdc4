add_library(tsan_shim OBJECT tsan_shim.cpp)
target_link_libraries(tsan_shim PUBLIC Qt6::Core ${CMAKE_DL_LIBS})
