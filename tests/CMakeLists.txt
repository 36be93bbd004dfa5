find_package(Bullet REQUIRED)
find_package(doctest REQUIRED)

set(LANDBAKE_TEST_FOLDERS "" CACHE STRING "The folders of tests/ to build into landbake_tests, if not all")
set(folders runtime routes fleet state reader text edit import geometry island terrain natural sea proof
    writers report diff export build cli serve faults limits install)
if(LANDBAKE_TEST_FOLDERS)
    set(folders ${LANDBAKE_TEST_FOLDERS})
endif()
list(TRANSFORM folders APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB files CONFIGURE_DEPENDS support/*.cpp ${patterns})

add_library(refusing_malloc MODULE faults/refusing_malloc.c)

add_executable(landbake_tests ${files})
add_dependencies(landbake_tests landbake landbake_shared quest refusing_malloc)
target_include_directories(landbake_tests PRIVATE . ${PROJECT_SOURCE_DIR}/lib/runtime/src)
target_include_directories(landbake_tests SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(landbake_tests PRIVATE
    landbake_serve PkgConfig::httplib assimp::assimp doctest::doctest fmt::fmt nlohmann_json::nlohmann_json PNG::PNG
    ${BULLET_LIBRARIES})
target_compile_definitions(landbake_tests PRIVATE
    DOCTEST_CONFIG_SUPER_FAST_ASSERTS SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}"
    TOOL="$<TARGET_FILE:landbake>" QUEST="$<TARGET_FILE:quest>" REFUSING_MALLOC="$<TARGET_FILE:refusing_malloc>")
# Optimising the tests would take longer than running them.
target_compile_options(landbake_tests PRIVATE -O0)
set_target_properties(landbake_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)

file(GLOB files support/*.cpp)
list(FILTER files EXCLUDE REGEX "/(main|brute_force|slow_pilot|track_judge).cpp$")
set_source_files_properties(${files} PROPERTIES UNITY_GROUP support)

set_source_files_properties(support/brute_force.cpp support/slow_pilot.cpp support/track_judge.cpp
    PROPERTIES COMPILE_OPTIONS -O2)

foreach(folder IN LISTS folders)
    file(GLOB files ${folder}/*.cpp)
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${folder})
    add_test(NAME ${folder} COMMAND landbake_tests "--source-file=*/tests/${folder}/*")
    set_tests_properties(${folder} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
    if(folder MATCHES "faults|state")
        # On a busy disk, the syncs of a thousand bakes and saves would take minutes.
        set_tests_properties(${folder} PROPERTIES ENVIRONMENT TMPDIR=/dev/shm)
    endif()
endforeach()

add_test(NAME page COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/page/page.test.mjs)
add_test(NAME playback COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/page/playback.test.mjs)
add_test(NAME three COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/page/three.test.mjs)
foreach(part session panel tools firefox)
    add_test(NAME editor-${part} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/editor/${part}.test.mjs)
endforeach()
set_tests_properties(page playback three editor-session editor-panel editor-tools editor-firefox PROPERTIES TIMEOUT 600
    ENVIRONMENT "LANDBAKE=$<TARGET_FILE:landbake>;SCREENSHOTS=${CMAKE_CURRENT_BINARY_DIR}/screenshots")

add_subdirectory(bindings)
add_subdirectory(engines)
add_subdirectory(fuzz)
add_subdirectory(manual)
add_subdirectory(programs)
add_subdirectory(v1)
add_subdirectory(v2)
add_subdirectory(web)

if(LANDBAKE_LINT)
    include(${PROJECT_SOURCE_DIR}/scripts/cmake/lint.cmake)
endif()
