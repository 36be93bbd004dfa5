# What the C# binding, and so the C interface under it, has gained since version 1. Each .cs file is a program.
file(GLOB binding CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/bindings/csharp/*.cs)
file(GLOB programs CONFIGURE_DEPENDS *.cs)
foreach(program IN LISTS programs)
    get_filename_component(name ${program} NAME_WE)
    add_test(NAME csharp-${name}-build COMMAND
        mcs -langversion:7.2 -warn:4 -warnaserror -out:${name}.exe ${binding} ${program})
    add_test(NAME csharp-${name} COMMAND ${CMAKE_COMMAND} -E env LD_LIBRARY_PATH=$<TARGET_FILE_DIR:landbake::shared>
        mono ${name}.exe ${PROJECT_SOURCE_DIR}/tests/v1/files)
    set_tests_properties(csharp-${name}-build PROPERTIES FIXTURES_SETUP csharp-${name})
    set_tests_properties(csharp-${name} PROPERTIES FIXTURES_REQUIRED csharp-${name} TIMEOUT 300)
endforeach()

add_executable(c_allocator allocator.c)
target_link_libraries(c_allocator PRIVATE landbake::shared)
add_test(NAME c-allocator COMMAND c_allocator ${PROJECT_SOURCE_DIR}/tests/v1/files/homestead.land)

add_test(NAME bindings-are-fresh COMMAND node lib/bindings/generator/generate.mjs --check
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME bindings-generator COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/generator.test.mjs)
