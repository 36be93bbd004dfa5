# What version 1 promised. Its files never change, and its checks only with an upgrade step: see docs/changelog.md.
set(pinned ${CMAKE_CURRENT_SOURCE_DIR}/files)
set(fresh ${CMAKE_CURRENT_BINARY_DIR}/fresh)
set(upgraded ${CMAKE_CURRENT_BINARY_DIR}/upgraded)
set(old bay.land homestead.land two-towns.land unknown-section.land world.land)
add_test(NAME v1-copy COMMAND ${CMAKE_COMMAND} -E copy_directory ${pinned} ${upgraded})
add_test(NAME v1-upgrade COMMAND landbake upgrade ${old} WORKING_DIRECTORY ${upgraded})
set_tests_properties(v1-copy PROPERTIES FIXTURES_SETUP v1-copies)
set_tests_properties(v1-upgrade PROPERTIES FIXTURES_REQUIRED v1-copies)
add_test(NAME v1-bake COMMAND landbake bake bay.json homestead.json two-towns.json world.json -o ${fresh}
    WORKING_DIRECTORY ${pinned})
add_test(NAME v1-commands COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/commands.sh $<TARGET_FILE:landbake>)

foreach(program c_api c_state c_terrain)
    add_executable(${program} ${program}.c)
    target_link_libraries(${program} PRIVATE landbake::shared)
    set_target_properties(${program} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    target_compile_options(${program} PRIVATE -Wall -Wextra -pedantic-errors)
endforeach()
add_executable(cpp_api cpp_api.cpp)
target_link_libraries(cpp_api PRIVATE landbake::shared)

# This compiler's newest level is 7.2, within the 7.3 that Unity takes.
file(GLOB bindings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/bindings/csharp/*.cs *.cs)
add_test(NAME v1-csharp-build COMMAND mcs -langversion:7.2 -warn:4 -warnaserror -out:bindings.exe ${bindings})
set_tests_properties(v1-bake v1-upgrade v1-csharp-build PROPERTIES FIXTURES_SETUP v1)

# Each program runs on upgraded copies of the files of version 1, and on a bake of the same maps by this build.
foreach(files upgraded fresh)
    set(from ${${files}})
    set(work ${CMAKE_CURRENT_BINARY_DIR}/work-${files})
    file(MAKE_DIRECTORY ${work})
    add_test(NAME v1-${files}-c COMMAND c_api ${from}/two-towns.land)
    add_test(NAME v1-${files}-c-terrain COMMAND c_terrain ${from}/homestead.land)
    add_test(NAME v1-${files}-c-state COMMAND c_state ${from}/bay.land c-saves)
    add_test(NAME v1-${files}-cpp COMMAND cpp_api ${from} ${upgraded})
    add_test(NAME v1-${files}-csharp COMMAND ${CMAKE_COMMAND} -E env LD_LIBRARY_PATH=$<TARGET_FILE_DIR:landbake::shared>
        mono ../bindings.exe ${from}/two-towns.land ${from}/homestead.land ${from}/bay.land)
    foreach(program c c-terrain c-state cpp csharp)
        set_tests_properties(v1-${files}-${program} PROPERTIES FIXTURES_REQUIRED v1 WORKING_DIRECTORY ${work} TIMEOUT 300)
    endforeach()
endforeach()
