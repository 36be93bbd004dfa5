# SPDX-License-Identifier: MIT
#
#   landbake_bake(<target> MAPS <map>... [OUTPUT_DIR <folder>] [STRICT] [WORLD])
#
# Adds a target, built by default, that bakes each map when it, a model of it or the tool has changed. The folder
# is the current binary one unless it is given. The tool is landbake::tool where that target exists, and otherwise the
# program in LANDBAKE_EXECUTABLE, which is looked for on the PATH. With WORLD, the maps are also validated as one.
cmake_policy(VERSION 3.22)

function(landbake_bake target)
    cmake_parse_arguments(PARSE_ARGV 1 bake "STRICT;WORLD" "OUTPUT_DIR" "MAPS")
    if(NOT bake_MAPS OR bake_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "usage: landbake_bake(<target> MAPS <map>... [OUTPUT_DIR <folder>] [STRICT] [WORLD])")
    endif()
    if(TARGET landbake::tool AND NOT CMAKE_CROSSCOMPILING)
        set(tool $<TARGET_FILE:landbake::tool>)
    else()
        find_program(LANDBAKE_EXECUTABLE landbake REQUIRED)
        set(tool ${LANDBAKE_EXECUTABLE})
    endif()
    set(folder "${CMAKE_CURRENT_BINARY_DIR}")
    cmake_path(APPEND folder ${bake_OUTPUT_DIR})
    # The game's sources need not be a git work tree.
    set(flags --allow-read ${PROJECT_SOURCE_DIR} $<$<BOOL:${bake_STRICT}>:--strict>)

    set(proof "")
    if(bake_WORLD)
        set(proof ${CMAKE_CURRENT_BINARY_DIR}/${target}.proved)
        add_custom_command(OUTPUT ${proof}
            COMMAND ${tool} validate --world ${bake_MAPS} ${flags}
            COMMAND ${CMAKE_COMMAND} -E touch ${proof}
            DEPENDS ${bake_MAPS} ${tool} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
            COMMENT "Checking ${target} as one world" COMMAND_EXPAND_LISTS VERBATIM)
    endif()

    set(all_outputs "")
    foreach(map IN LISTS bake_MAPS)
        cmake_path(ABSOLUTE_PATH map)
        cmake_path(GET map STEM LAST_ONLY name)
        set(outputs .manifest.json .land .glb .svg)
        list(TRANSFORM outputs PREPEND ${folder}/${name})
        set(depfile ${CMAKE_CURRENT_BINARY_DIR}/${target}.${name}.d)
        add_custom_command(OUTPUT ${outputs}
            COMMAND ${tool} bake ${map} -o ${folder} ${flags}
            # A file that would be the same is not written again, and Make goes by the time of the first.
            COMMAND ${CMAKE_COMMAND} -E touch ${folder}/${name}.manifest.json
            COMMAND ${CMAKE_COMMAND} -DMAP=${map} -DBAKED=${folder}/${name} -DDEPFILE=${depfile}
                    -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/landbakeDepfile.cmake
            DEPENDS ${map} ${tool} DEPFILE ${depfile} COMMENT "Baking ${name}" COMMAND_EXPAND_LISTS VERBATIM)
        list(APPEND all_outputs ${outputs})
    endforeach()
    add_custom_target(${target} ALL DEPENDS ${proof} ${all_outputs})
endfunction()
