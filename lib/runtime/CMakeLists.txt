# The runtime needs the standard library alone: a game can add_subdirectory() this folder by itself, and link
# landbake::runtime (static) or landbake::shared.
cmake_minimum_required(VERSION 3.22)
project(landbake_runtime LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

function(landbake_runtime_library target kind)
    set(root ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    file(GLOB sources CONFIGURE_DEPENDS ${root}/src/*.cpp)
    add_library(${target} ${kind} ${sources})
    target_include_directories(${target} PUBLIC ${root}/include)
    target_compile_features(${target} PUBLIC cxx_std_20)
    # As one unit, the queries inline each other.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    # This one brings the system's own headers.
    set_source_files_properties(${root}/src/mapped_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    if(NOT MSVC)
        # Fused multiply-adds would make answers depend on the processor.
        target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti -ffp-contract=off -fno-math-errno $<$<CONFIG:Release>:-O3>)
    endif()
endfunction()

landbake_runtime_library(landbake_runtime STATIC)
add_library(landbake::runtime ALIAS landbake_runtime)

landbake_runtime_library(landbake_shared SHARED)
add_library(landbake::shared ALIAS landbake_shared)
set_target_properties(landbake_shared PROPERTIES OUTPUT_NAME landbake DEFINE_SYMBOL LANDBAKE_BUILDING_SHARED)
