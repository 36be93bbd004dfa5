# The state library. lib/runtime adds this folder when LANDBAKE_STATE is on, which gives landbake::state (static),
# and puts the same code into landbake::shared.

# A copy of the headers, so that a cross-build takes nothing else from the folder that they are in.
file(COPY ${LANDBAKE_JSON_DIR}/nlohmann DESTINATION json)
file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(landbake_state_objects OBJECT ${sources})
target_include_directories(landbake_state_objects PRIVATE include ../runtime/include)
target_include_directories(landbake_state_objects SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/json)
target_compile_features(landbake_state_objects PRIVATE cxx_std_20)
target_compile_definitions(landbake_state_objects PRIVATE LANDBAKE_BUILDING_SHARED)
set_target_properties(landbake_state_objects PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXCLUDE_FROM_ALL ON
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
# This one brings the system's own headers.
set_source_files_properties(src/durable_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
    target_compile_options(landbake_state_objects PRIVATE -ffp-contract=off)
endif()

add_library(landbake_state STATIC $<TARGET_OBJECTS:landbake_state_objects>)
add_library(landbake::state ALIAS landbake_state)
target_link_libraries(landbake_state PUBLIC landbake_runtime)
target_sources(landbake_shared PRIVATE $<TARGET_OBJECTS:landbake_state_objects>)
foreach(target landbake_state landbake_shared)
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
endforeach()

if(NOT LANDBAKE_INSTALL)
    set_target_properties(landbake_state PROPERTIES EXCLUDE_FROM_ALL ON)
    return()
endif()
set_target_properties(landbake_state PROPERTIES EXPORT_NAME state)
install(TARGETS landbake_state EXPORT landbakeRuntime)
install(DIRECTORY include/ TYPE INCLUDE PATTERN detail EXCLUDE)
