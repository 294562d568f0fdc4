cmake_minimum_required(VERSION 3.25)
project(Craft LANGUAGES CXX)

if(NOT TARGET craftwright::rules)
    find_package(CraftwrightRules REQUIRED)
endif()
find_package(nlohmann_json REQUIRED)

add_executable(craft main.cpp)
target_link_libraries(craft PRIVATE craftwright::rules nlohmann_json::nlohmann_json)
