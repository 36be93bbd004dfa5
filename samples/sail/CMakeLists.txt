# Builds alone too, as a game would: cmake -S samples/sail -B build-sail && cmake --build build-sail
cmake_minimum_required(VERSION 3.22)
project(sail LANGUAGES CXX)

if(NOT TARGET landbake::runtime)
    add_subdirectory(../../lib/runtime runtime EXCLUDE_FROM_ALL)
endif()
add_executable(sail sail.cpp)
target_link_libraries(sail PRIVATE landbake::runtime)
