# SPDX-License-Identifier: MIT
#
#   cmake -DMAP=<map> -DBAKED=<folder>/<name> -DDEPFILE=<file> -P landbakeDepfile.cmake
#
# Tells the build tool of the inputs that a bake's manifest lists. One that is missing makes every build bake again,
# so that the bake takes it in once it is there.
cmake_policy(VERSION 3.22)

function(append_path path)
    string(REGEX REPLACE "([ #])" "\\\\\\1" path "${path}")
    string(REPLACE "$" "$$" path "${path}")
    set(rule "${rule}${path}" PARENT_SCOPE)
endfunction()

file(READ "${BAKED}.manifest.json" manifest)
string(JSON inputs GET "${manifest}" inputs)
string(JSON count LENGTH "${inputs}")
math(EXPR last "${count} - 1")
cmake_path(GET MAP PARENT_PATH map_folder)

set(rule "")
append_path("${BAKED}.manifest.json")
string(APPEND rule ":")
foreach(i RANGE ${last})
    string(JSON input GET "${inputs}" ${i} file)
    cmake_path(ABSOLUTE_PATH input BASE_DIRECTORY "${map_folder}")
    string(APPEND rule " ")
    append_path("${input}")
endforeach()
file(WRITE "${DEPFILE}" "${rule}\n")
