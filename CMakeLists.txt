cmake_minimum_required(VERSION 3.22)
project(landbake VERSION 1.0.0 LANGUAGES CXX)

option(LANDBAKE_TESTS "Build the tests" ON)
option(LANDBAKE_LINT "Run clang-format, clang-tidy and ShellCheck as tests" OFF)
option(LANDBAKE_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# The template-heavy libraries take far longer to compile at -O3, and run no faster.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Fused multiply-adds would make the baked bytes depend on the processor.
add_compile_options(-ffp-contract=off)

find_package(Boost 1.74 REQUIRED)
find_package(CGAL 5.5 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(TBB REQUIRED)
find_package(valijson REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

include(scripts/cmake/layers.cmake)
add_subdirectory(lib)
add_subdirectory(cli)

if(LANDBAKE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
