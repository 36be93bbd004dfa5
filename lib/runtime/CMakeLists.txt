# The runtime needs the standard library alone: a game can add_subdirectory() this folder by itself, and link
# landbake::runtime (static) or landbake::shared.
cmake_minimum_required(VERSION 3.22)
file(STRINGS include/landbake/api.h version REGEX "define LANDBAKE_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(landbake_runtime VERSION ${version} LANGUAGES CXX)

option(LANDBAKE_INSTALL "Make install rules" ${PROJECT_IS_TOP_LEVEL})
option(LANDBAKE_STATE "Make the state library, and put it into the shared library too" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

function(landbake_runtime_library target kind)
    set(root ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/*.cpp)
    add_library(${target} ${kind} ${sources})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}/include> PRIVATE ${root}/src)
    target_compile_features(${target} PUBLIC cxx_std_20)
    # As one unit, the queries inline each other.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    # This one brings the system's own headers.
    set_source_files_properties(${root}/src/format/mapped_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    if(NOT MSVC)
        # Fused multiply-adds would make answers depend on the processor.
        target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti -ffp-contract=off -fno-math-errno $<$<CONFIG:Release>:-O3>)
        # In a unit this large, GCC's default budget for inlining runs out before the queries' smallest helpers.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=70>)
    endif()
endfunction()

landbake_runtime_library(landbake_runtime STATIC)
add_library(landbake::runtime ALIAS landbake_runtime)
set(libraries landbake_runtime)

# The shared library holds what LANDBAKE_STATE asks for, or is not made: its exports never depend on a search.
if(LANDBAKE_STATE)
    find_path(LANDBAKE_JSON_DIR nlohmann/json.hpp PATHS /usr/include CMAKE_FIND_ROOT_PATH_BOTH
              DOC "The headers of nlohmann-json, which the state library needs")
endif()
if(LANDBAKE_STATE AND NOT (LANDBAKE_JSON_DIR AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/../state))
    message(NOTICE "landbake: no landbake::state or landbake::shared, which need lib/state and the headers of nlohmann-json. "
                   "For a shared library of the runtime alone, set LANDBAKE_STATE to OFF.")
else()
    landbake_runtime_library(landbake_shared SHARED)
    add_library(landbake::shared ALIAS landbake_shared)
    list(APPEND libraries landbake_shared)
    set_target_properties(landbake_shared PROPERTIES OUTPUT_NAME landbake EXPORT_NAME shared VERSION ${PROJECT_VERSION}
        SOVERSION ${PROJECT_VERSION_MAJOR} DEFINE_SYMBOL LANDBAKE_BUILDING_SHARED)
    if(WIN32)
        # MinGW would call it liblandbake.dll, where C# looks for landbake.dll.
        set_target_properties(landbake_shared PROPERTIES PREFIX "")
    elseif(NOT APPLE)
        set(exports ${CMAKE_CURRENT_SOURCE_DIR}/cmake/exports.map)
        set_target_properties(landbake_shared PROPERTIES LINK_DEPENDS ${exports})
        target_link_options(landbake_shared PRIVATE "LINKER:--version-script=${exports}" LINKER:-Bsymbolic-functions)
        # Without this, GCC would not inline an exported accessor into a query.
        target_compile_options(landbake_shared PRIVATE -fno-semantic-interposition)
    endif()
    if(LANDBAKE_STATE)
        add_subdirectory(../state state)
    endif()
endif()

include(cmake/landbakeBake.cmake)

if(NOT LANDBAKE_INSTALL)
    # A game builds only the one that it links.
    set_target_properties(${libraries} PROPERTIES EXCLUDE_FROM_ALL ON)
    return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/landbake)
set_target_properties(landbake_runtime PROPERTIES EXPORT_NAME runtime)
install(TARGETS ${libraries} EXPORT landbakeRuntime INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT landbakeRuntime NAMESPACE landbake:: DESTINATION ${package})
install(DIRECTORY include/ TYPE INCLUDE PATTERN detail EXCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/landbake/lib/runtime)
write_basic_package_version_file(landbakeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/landbakeBake.cmake cmake/landbakeConfig.cmake cmake/landbakeDepfile.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/landbakeConfigVersion.cmake
        DESTINATION ${package})
