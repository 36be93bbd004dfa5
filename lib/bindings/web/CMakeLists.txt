# The runtime and the state library as one WebAssembly module, with no JavaScript of Emscripten's. scripts/web-package
# builds it; GENERATED is the folder that generator/web.mjs wrote.
cmake_minimum_required(VERSION 3.22)
project(landbake_web LANGUAGES CXX)

foreach(header libcxx13.hpp small_sort.hpp)
    add_compile_options("SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"")
endforeach()
# Every engine that has WebAssembly's exceptions has these too.
add_compile_options(-mbulk-memory -mnontrapping-fptoint -msign-ext)
# Emscripten has no shared libraries, so CMake warns that landbake_shared will be static. It is never built.
add_subdirectory(../../runtime runtime)

# Holding back the inliner gives less code than -Os or -Oz do, and quicker code. The queries are inlined as usual
# when they are compiled, so the linker need inline nothing.
set(small_and_quick -O2 -flto -fno-unroll-loops)
set(little_inlining "SHELL:-mllvm -inline-threshold=25" "SHELL:-mllvm -inlinehint-threshold=25")
set(no_inlining -Wl,-mllvm,-inline-threshold=0 -Wl,-mllvm,-inlinehint-threshold=0)
target_compile_options(landbake_runtime PRIVATE ${small_and_quick})
target_compile_options(landbake_state_objects PRIVATE ${small_and_quick} ${little_inlining} -fwasm-exceptions)
# The state copies short names, for which V8's bulk copy is slower than a loop.
target_compile_options(landbake_state_objects PRIVATE -mno-bulk-memory)

# C's strtod and printf would take over 10 kB of the gzipped size, so the module imports src/module.ts's stand-ins.
foreach(target landbake_runtime landbake_state_objects)
    target_compile_definitions(${target} PRIVATE strtod=parse_number snprintf=format_code fprintf=report_failure)
endforeach()

# What is seldom called, or has speed to spare, is a unit of its own, which is compiled for size.
set(small_parts features/streaming fleet/ format/verify "ground/(build_grid|depth|places|site|walk)" routes/
    ships/patrol)
list(JOIN small_parts "|" small_parts)
get_target_property(quick_sources landbake_runtime SOURCES)
set(small_sources ${quick_sources})
list(FILTER quick_sources EXCLUDE REGEX "runtime/src/(${small_parts})")
list(REMOVE_ITEM small_sources ${quick_sources})
add_library(landbake_small OBJECT ${small_sources})
foreach(property COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_OPTIONS CXX_VISIBILITY_PRESET INCLUDE_DIRECTORIES
        UNITY_BUILD UNITY_BUILD_BATCH_SIZE)
    get_target_property(value landbake_runtime ${property})
    set_property(TARGET landbake_small PROPERTY ${property} ${value})
endforeach()
# With -Oz, Emscripten would forbid all inlining, and the linker would give the other units those copies too.
target_compile_options(landbake_small PRIVATE -Oz -finline-functions ${little_inlining})
set_property(TARGET landbake_runtime PROPERTY SOURCES ${quick_sources} $<TARGET_OBJECTS:landbake_small>)

add_executable(landbake ${GENERATED}/glue.cpp island_number.cpp)
target_compile_options(landbake PRIVATE ${small_and_quick})
target_link_libraries(landbake PRIVATE landbake::state)
target_link_options(landbake PRIVATE -Oz ${no_inlining} -fwasm-exceptions --no-entry -sALLOW_MEMORY_GROWTH
    -sTOTAL_STACK=1MB @${GENERATED}/link.flags)
# The smaller allocator, and a second round of Binaryen.
target_link_options(landbake PRIVATE -sMALLOC=emmalloc -sBINARYEN_EXTRA_PASSES=-Oz)
# Emscripten would look for those imports, and the callbacks, in its own JavaScript.
target_link_options(landbake PRIVATE -sERROR_ON_UNDEFINED_SYMBOLS=0)
set_target_properties(landbake PROPERTIES SUFFIX .wasm LINK_DEPENDS ${GENERATED}/link.flags)
