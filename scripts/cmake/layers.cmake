function(landbake_strict_warnings target)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast -Wcast-qual
        -Wdouble-promotion -Wimplicit-fallthrough -Wnon-virtual-dtor
        # Designated initializers leave fields at their defaults on purpose.
        -Wno-missing-field-initializers
        # GCC 12 reports overlaps inside std::string's operator+ that cannot happen (GCC bug 105329).
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
        # GCC 13 and 14 report any reference that a temporary view returns.
        $<$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_GREATER_EQUAL:$<CXX_COMPILER_VERSION>,13>>:-Wno-dangling-reference>
        $<$<BOOL:${LANDBAKE_WERROR}>:-Werror>)
endfunction()

# Of the files in `list` that end in _posix.cpp or _windows.cpp, keeps this system's. Each is compiled alone, so that
# the system's macros reach no other file.
function(landbake_keep_own_system list)
    set(files ${${list}})
    if(WIN32)
        list(FILTER files EXCLUDE REGEX "_posix\\.cpp$")
    else()
        list(FILTER files EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    set(${list} ${files} PARENT_SCOPE)
    list(FILTER files INCLUDE REGEX "_(posix|windows)\\.cpp$")
    set_source_files_properties(${files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Makes the folder lib/<path>, with those below it, the static library landbake_<its last name>. It may include its own
# headers and those of the layers in USES; any other include stops the build. LIBRARIES are from outside the project.
function(landbake_layer path)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
    cmake_path(GET path FILENAME name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${path}/*.cpp ${path}/*.hpp)
    string(JOIN "|" allowed ${name} ${layer_USES})
    foreach(file IN LISTS files)
        file(STRINGS ${file} includes REGEX "^#include \"[a-z]+/")
        list(FILTER includes EXCLUDE REGEX "\"(source/|bake/|check/)?(${allowed})/")
        if(includes)
            message(FATAL_ERROR "${file} reaches past its layer: ${includes}")
        endif()
    endforeach()

    landbake_keep_own_system(files)
    add_library(landbake_${name} STATIC ${files})
    list(TRANSFORM layer_USES PREPEND landbake_)
    target_include_directories(landbake_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(landbake_${name} PUBLIC ${layer_USES} PRIVATE ${layer_LIBRARIES})
    landbake_strict_warnings(landbake_${name})
    # Headers are most of the time that compiling and linting take, so a layer reads them once.
    set_target_properties(landbake_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

function(landbake_write_embedded target name text)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
    file(CONFIGURE OUTPUT ${folder}/${name}.inc CONTENT "@text@\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()

# Lets `target` write `#include "<file name>.inc"` for the file's text as a string literal.
function(landbake_embed target file)
    file(READ ${file} text)
    cmake_path(GET file FILENAME name)
    landbake_write_embedded(${target} ${name} "R\"embedded(${text})embedded\"" ${file})
endfunction()

# The same for several files: `#include "<table>.inc"` gives `{"<file name>", <text>},` for each.
function(landbake_embed_table target table)
    foreach(file IN LISTS ARGN)
        file(READ ${file} text)
        cmake_path(GET file FILENAME name)
        string(APPEND rows "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    landbake_write_embedded(${target} ${table} "${rows}" ${ARGN})
endfunction()
