# The runtime needs the standard library alone: a game can add_subdirectory() this folder by itself.
cmake_minimum_required(VERSION 3.22)
project(landbake_runtime LANGUAGES CXX)

add_library(landbake_runtime STATIC src/container.cpp src/mapped_file.cpp src/status.cpp src/verify.cpp src/world.cpp)
add_library(landbake::runtime ALIAS landbake_runtime)
target_include_directories(landbake_runtime PUBLIC include)
target_compile_features(landbake_runtime PUBLIC cxx_std_20)
if(NOT MSVC)
    target_compile_options(landbake_runtime PRIVATE -fno-exceptions -fno-rtti -ffp-contract=off)
endif()
