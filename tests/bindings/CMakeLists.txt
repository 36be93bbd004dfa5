# What the C# binding, and so the C interface under it, has gained since version 1. Each .cs file here is a program.
set(files ${CMAKE_CURRENT_BINARY_DIR}/files)
add_test(NAME bindings-prepare COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/prepare.sh $<TARGET_FILE:landbake> ${files})
set_tests_properties(bindings-prepare PROPERTIES FIXTURES_SETUP bindings)

file(GLOB binding CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/bindings/csharp/*.cs)
file(GLOB programs CONFIGURE_DEPENDS *.cs)
foreach(program IN LISTS programs)
    get_filename_component(name ${program} NAME_WE)
    add_test(NAME csharp-${name}-build COMMAND
        mcs -langversion:7.2 -warn:4 -warnaserror -out:${name}.exe ${binding} ${program}
        ${CMAKE_CURRENT_SOURCE_DIR}/support/Checks.cs)
    add_test(NAME csharp-${name} COMMAND ${CMAKE_COMMAND} -E env LD_LIBRARY_PATH=$<TARGET_FILE_DIR:landbake::shared>
        mono ${name}.exe ${files})
    set_tests_properties(csharp-${name}-build PROPERTIES FIXTURES_SETUP csharp-${name})
    set_tests_properties(csharp-${name} PROPERTIES FIXTURES_REQUIRED "bindings;csharp-${name}" TIMEOUT 300)
endforeach()

add_executable(c_allocator allocator.c)
target_link_libraries(c_allocator PRIVATE landbake::shared)
add_test(NAME c-allocator COMMAND c_allocator ${files}/homestead.land)

add_executable(c_routes routes.c)
target_link_libraries(c_routes PRIVATE landbake::shared)
add_test(NAME c-routes COMMAND c_routes ${files}/strait.land)

add_executable(c_fleet fleet.c)
target_link_libraries(c_fleet PRIVATE landbake::shared)
add_test(NAME c-fleet COMMAND c_fleet ${files}/ports.land)

set_target_properties(c_fleet c_routes PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
set_tests_properties(c-allocator c-fleet c-routes PROPERTIES FIXTURES_REQUIRED bindings)

add_test(NAME bindings-are-fresh COMMAND node lib/bindings/generator/generate.mjs --check
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME bindings-generator COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/generator.test.mjs)
