# With LANDBAKE_FUZZ, as scripts/fuzz builds them, the targets are fuzzers. Otherwise they replay their cases.
option(LANDBAKE_FUZZ "Link the fuzz targets with libFuzzer" OFF)

if(NOT LANDBAKE_FUZZ)
    # Optimising would take longer than replaying.
    add_compile_options(-O0)
endif()

set(baked ${CMAKE_CURRENT_BINARY_DIR}/baked)
file(GLOB worlds CONFIGURE_DEPENDS worlds/*.json ../programs/*.json ../v1/files/homestead.json ../v1/files/two-towns.json)
add_test(NAME bake-for-fuzz COMMAND landbake bake ${worlds} -o ${baked})
set_tests_properties(bake-for-fuzz PROPERTIES FIXTURES_SETUP fuzz)

# Both builds compile all three, so that the linter sees them.
foreach(part replay json_mutator land_mutator)
    add_library(fuzz_${part} OBJECT ${part}.cpp)
    target_link_libraries(fuzz_${part} PRIVATE landbake::runtime nlohmann_json::nlohmann_json)
endforeach()

function(add_fuzz_target name mutator cases)
    add_executable(fuzz_${name} ${name}.cpp)
    target_include_directories(fuzz_${name} PRIVATE ..)
    target_compile_definitions(fuzz_${name} PRIVATE BAKED="${baked}")
    target_link_libraries(fuzz_${name} PRIVATE landbake_inspect nlohmann_json::nlohmann_json ${ARGN})
    if(LANDBAKE_FUZZ)
        target_link_libraries(fuzz_${name} PRIVATE fuzz_${mutator}_mutator)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        return()
    endif()
    target_link_libraries(fuzz_${name} PRIVATE fuzz_replay)
    add_test(NAME fuzz-${name} COMMAND fuzz_${name} ${cases} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(fuzz-${name} PROPERTIES FIXTURES_REQUIRED fuzz TIMEOUT 300)
endfunction()

add_fuzz_target(land land "cases/land;${baked}")
add_fuzz_target(query json cases/query)
add_fuzz_target(map json cases/map landbake_reader)
add_fuzz_target(import json cases/import landbake_import)
add_fuzz_target(model json cases/model landbake_export)
add_fuzz_target(save json cases/save)
