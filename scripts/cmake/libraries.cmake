# The libraries of the tool. scripts/setup.sh lists their Debian packages.
option(LANDBAKE_UNTESTED_LIBRARIES "Build with versions of libraries that landbake is not tested with" OFF)

# Stops unless `version` is one of the further arguments, which are major.minor: those of Debian 12 and 13.
function(landbake_require_tested package version risk)
    string(REGEX MATCH "^[0-9]+\\.[0-9]+" release "${version}")
    if(NOT release IN_LIST ARGN AND NOT LANDBAKE_UNTESTED_LIBRARIES)
        list(JOIN ARGN " and " tested)
        message(FATAL_ERROR "landbake is tested with ${package} ${tested}, and this is ${package} ${version}. With another "
                "version, ${risk}. Use the archive for Linux, which needs no build (docs/ci.md), or configure with "
                "-DLANDBAKE_UNTESTED_LIBRARIES=ON and run the tests.")
    endif()
endfunction()

find_package(assimp REQUIRED)
landbake_require_tested(Assimp "${assimp_VERSION}" "FBX and OBJ models may be read wrongly" 5.2 5.4)
find_package(Boost 1.74 REQUIRED)
find_package(CGAL REQUIRED)
landbake_require_tested(CGAL "${CGAL_VERSION}" "the same map may bake differently from run to run" 5.5 6.0)
find_package(CLI11 REQUIRED)
find_package(draco REQUIRED)
find_package(fmt REQUIRED)
find_package(meshoptimizer REQUIRED)
landbake_require_tested(meshoptimizer "${meshoptimizer_VERSION}" "engines may not decode the meshes" 0.18 0.22)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB REQUIRED)
find_package(valijson REQUIRED)
find_package(ZLIB REQUIRED)
find_path(THREE_JS_DIR examples/js/loaders/GLTFLoader.js PATH_SUFFIXES share/javascript/three REQUIRED
          DOC "three.js r111, which the preview page embeds")
find_path(STB_DIR stb/stb_perlin.h REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(clipper REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
# Debian 13's header calls OpenSSL itself, though its pkg-config file has that as private.
if("crypto" IN_LIST httplib_STATIC_LIBRARIES)
    target_link_libraries(PkgConfig::httplib INTERFACE crypto)
endif()
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_library(POTRACE_LIBRARY potrace REQUIRED)
# The tool for Windows is one file, and PROJ needs a database beside it.
if(NOT WIN32)
    pkg_check_modules(proj REQUIRED IMPORTED_TARGET proj)
endif()
