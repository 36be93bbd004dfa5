# The engine packages, under Mono. No engine runs here: stand-ins/ has the little of each that they call.
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(bindings ${PROJECT_SOURCE_DIR}/lib/bindings)

add_test(NAME engines-bake COMMAND landbake bake ${here}/left.json ${here}/right.json -o baked)
add_test(NAME engines-docks COMMAND node ${here}/list_docks.mjs baked/left baked/right)
set_tests_properties(engines-bake PROPERTIES FIXTURES_SETUP engine-maps)
set_tests_properties(engines-docks PROPERTIES FIXTURES_REQUIRED engine-maps FIXTURES_SETUP engine-docks)

# Compiles the binding and the files that match these patterns, as the fixture `name`.
function(add_assembly name target output)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${bindings}/csharp/*.cs ${ARGN})
    add_test(NAME ${name} COMMAND
        mcs -langversion:7.2 -codepage:utf8 -warn:4 -warnaserror -target:${target} -out:${output} ${sources})
    set_tests_properties(${name} PROPERTIES FIXTURES_SETUP ${name})
endfunction()

function(add_mono_test name fixtures)
    add_test(NAME ${name} COMMAND mono ${ARGN})
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED "${fixtures}" TIMEOUT 120
        ENVIRONMENT "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:landbake::shared>;LC_ALL=C.UTF-8")
endfunction()

add_assembly(godot-build exe godot.exe
    ${bindings}/godot/*.cs ${here}/stand-ins/Godot.cs ${here}/Checks.cs ${here}/GodotTest.cs)
add_mono_test(godot "godot-build;engine-docks" godot.exe)

# A player has nothing of the editor.
add_assembly(unity-player library player.dll ${bindings}/unity/Runtime/*.cs ${here}/stand-ins/UnityEngine.cs)
add_assembly(unity-build exe unity.exe
    ${bindings}/unity/*.cs ${here}/stand-ins/Unity*.cs ${here}/Checks.cs ${here}/UnityTest.cs)
add_mono_test(unity "unity-build;engine-docks" unity.exe)
add_mono_test(unity-export unity-build unity.exe $<TARGET_FILE:landbake>)
set_tests_properties(unity unity-export PROPERTIES RESOURCE_LOCK unity-assets)

add_test(NAME unity-package COMMAND node ${here}/package.test.mjs)
set_tests_properties(unity-package PROPERTIES TIMEOUT 300)
