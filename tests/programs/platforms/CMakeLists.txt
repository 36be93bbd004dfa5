# The runtime's tests that need no baker, as a project of its own, for `scripts/test --platforms` to build with other
# compilers and for other systems. The .land files beside it are those of ../../v1/files, and the
# bake of LandPolygons.json, each put through `landbake upgrade`; and a bake of ../shoal.json.
# They stay as they are when the baker changes, since the hash in ../answers.cpp is of their answers.
cmake_minimum_required(VERSION 3.22)
project(landbake_platforms LANGUAGES C CXX)
enable_testing()
find_package(Threads REQUIRED)

# Windows looks for a DLL beside the program.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_subdirectory(../../../lib/runtime runtime)

function(add_program source library)
    cmake_path(GET source STEM name)
    add_executable(${name} ../${source})
    target_link_libraries(${name} PRIVATE ${library} Threads::Threads)
    add_test(NAME ${name} COMMAND ${name} ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

add_program(allocations.cpp landbake::runtime LandPolygons.land world.land shoal.land)
target_link_options(allocations PRIVATE -Wl,--wrap=malloc,--wrap=realloc)
add_program(answers.cpp landbake::runtime LandPolygons.land two-towns.land homestead.land)
add_program(../v1/c_api.c landbake::shared two-towns.land)
add_program(../v1/c_terrain.c landbake::shared homestead.land)
add_program(../v1/c_state.c landbake::shared bay.land ${PROJECT_BINARY_DIR}/saves)
add_program(mutations.cpp landbake::runtime two-towns.land)
add_program(threads.cpp landbake::runtime LandPolygons.land)
