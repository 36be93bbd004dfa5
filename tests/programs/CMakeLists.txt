# Tests that are programs of their own, because they need a sanitizer or another allocator, or abort.
set(baked ${CMAKE_CURRENT_BINARY_DIR}/baked)
add_test(NAME bake-for-programs COMMAND
    landbake bake ${PROJECT_SOURCE_DIR}/samples/aegean.json ${PROJECT_SOURCE_DIR}/tests/v1/files/two-towns.json
    ${PROJECT_SOURCE_DIR}/tests/v1/files/homestead.json ${PROJECT_SOURCE_DIR}/samples/highlands.json
    ${CMAKE_CURRENT_SOURCE_DIR}/locks.json ${CMAKE_CURRENT_SOURCE_DIR}/shoal.json -o ${baked})
set_tests_properties(bake-for-programs PROPERTIES FIXTURES_SETUP baked)

function(add_program_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED baked TIMEOUT 300)
endfunction()

# Builds `name`.cpp and a runtime of its own with these sanitizers.
function(add_sanitized name sanitizers)
    landbake_runtime_library(${name}_runtime STATIC)
    set_target_properties(${name}_runtime PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(${name}_runtime PUBLIC -fsanitize=${sanitizers} -fno-sanitize-recover=all -O1 -g1)
    target_compile_definitions(${name}_runtime PUBLIC _GLIBCXX_ASSERTIONS)
    target_link_options(${name}_runtime PUBLIC -fsanitize=${sanitizers})
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE ${name}_runtime)
endfunction()

# GCC 12's sanitizers fail to start under the wider address randomisation of newer kernels.
set(fixed_addresses setarch --addr-no-randomize)
add_sanitized(threads thread)
add_program_test(threads ${fixed_addresses} $<TARGET_FILE:threads> ${baked}/aegean.land)
add_sanitized(mutations address,undefined,float-cast-overflow)
add_program_test(mutations ${fixed_addresses} $<TARGET_FILE:mutations> ${baked}/two-towns.land)
add_program_test(feature-mutations ${fixed_addresses} $<TARGET_FILE:mutations> ${baked}/locks.land)
add_program_test(terrain-mutations ${fixed_addresses} $<TARGET_FILE:mutations> ${baked}/homestead.land)
add_program_test(seabed-mutations ${fixed_addresses} $<TARGET_FILE:mutations> ${baked}/shoal.land)

add_executable(allocations allocations.cpp)
target_link_libraries(allocations PRIVATE landbake::runtime)
target_link_options(allocations PRIVATE -Wl,--wrap=malloc,--wrap=realloc)
set(every_section ${CMAKE_CURRENT_SOURCE_DIR}/platforms/world.land)
add_program_test(allocations allocations ${baked}/aegean.land ${every_section} ${baked}/shoal.land)

add_executable(misuse misuse.cpp)
target_link_libraries(misuse PRIVATE landbake::shared)
add_test(NAME misuse COMMAND misuse ${every_section})
add_test(NAME surface COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/surface.sh ${CMAKE_CXX_COMPILER} $<TARGET_FILE:landbake::shared>)

add_executable(answers answers.cpp)
target_link_libraries(answers PRIVATE landbake::runtime)
add_test(NAME answers COMMAND answers LandPolygons.land two-towns.land homestead.land
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/platforms)

add_program_test(settle settle ${baked}/highlands.land)

# As a game would: in a project of its own, which has none of the baker's libraries.
add_program_test(sail ${CMAKE_CTEST_COMMAND} --build-and-test ${PROJECT_SOURCE_DIR}/samples/sail alone
    --build-generator ${CMAKE_GENERATOR} --build-noclean
    --build-options -DCMAKE_BUILD_TYPE=Release "-DCMAKE_CXX_FLAGS=-fno-exceptions -fno-rtti"
    --test-command sail ${baked}/aegean.land ${baked}/aegean.svg ${baked}/tracks.svg)
