# The Unity package under Mono, and the script for Unreal. Neither engine runs here: stand-ins have the little of
# each that is called. dotnet.sh runs the same C# on .NET.
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(package package/org.landbake.unity)
set(stand_ins ${here}/unity/stand-ins)

add_test(NAME unity-prepare COMMAND ${here}/prepare-unity.sh $<TARGET_FILE:landbake>)
set_tests_properties(unity-prepare PROPERTIES FIXTURES_SETUP unity-prepare)

# Runs the compiler with these arguments, as the fixture `name`.
function(add_assembly name)
    add_test(NAME ${name} COMMAND mcs -langversion:7.2 -codepage:utf8 -warn:4 -warnaserror ${ARGN})
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED unity-prepare FIXTURES_SETUP ${name})
endfunction()

# A player has nothing of the editor, and a project need not have glTFast. Unity 6 renamed parts of Rigidbody.
add_assembly(unity-player -define:UNITY_6000_0_OR_NEWER -target:library -out:player.dll
    -recurse:${package}/Runtime/*.cs ${stand_ins}/UnityEngine.cs)
add_assembly(unity-without-gltfast -target:library -out:editor.dll -recurse:${package}/*.cs ${stand_ins}/Unity*.cs)
add_assembly(unity-build -define:LANDBAKE_GLTFAST -out:unity.exe -recurse:${package}/*.cs -recurse:${here}/unity/*.cs)

add_test(NAME unity COMMAND mono unity.exe)
add_test(NAME unity-export COMMAND mono unity.exe $<TARGET_FILE:landbake>)
set_tests_properties(unity unity-export PROPERTIES
    FIXTURES_REQUIRED "unity-prepare;unity-build" RESOURCE_LOCK unity-assets TIMEOUT 120
    ENVIRONMENT "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:landbake::shared>;LC_ALL=C.UTF-8")

add_test(NAME unity-package COMMAND node ${here}/package.test.mjs)
set_tests_properties(unity-package PROPERTIES TIMEOUT 300)

add_test(NAME unreal-script COMMAND python3 -B ${here}/unreal_test.py $<TARGET_FILE:landbake>)
