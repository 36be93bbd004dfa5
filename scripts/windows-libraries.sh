# shellcheck shell=bash
# Builds the tool's libraries for Windows from Debian's sources, so that they are the versions of the Linux build.
# Source it after setup.sh.

# shellcheck disable=SC2154
windows=$build/windows
sources=$windows/sources
prefix=$windows/prefix

# shellcheck disable=SC2034
windows_packages=(dpkg-dev g++-mingw-w64-x86-64-posix libminizip-dev libutfcpp-dev libz-mingw-w64-dev)
# shellcheck disable=SC2034,SC2154
for_windows=(
    --toolchain "$root/scripts/cmake/windows.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix"
    -DZLIB_USE_STATIC_LIBS=ON -DZLIB_LIBRARY=/usr/x86_64-w64-mingw32/lib/libz.a
)

# apt-get with lists of its own, which hold the sources of this release. The machine's are left as they are.
apt_sources() {
    quietly apt-get -o Dir::Etc::SourceList="$sources/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$sources/lists" -o Dir::Cache="$sources/lists" "$@"
}

list_sources() {
    mkdir -p "$sources/lists/partial"
    echo "deb-src $(debian_mirror) $(debian_release) main" >"$sources/sources.list"
    apt_sources update
}

# Unpacks a source package, with Debian's patches, as $sources/<package>.
fetch_source() {
    [[ ! -d $sources/$1 ]] || return 0
    local download=$sources/download
    list_sources
    rm -rf "$download"
    mkdir "$download"
    (cd "$download" && apt_sources source --only-source "$1")
    mv "$download"/*/ "$sources/$1"
    rm -r "$download"
}

# Installs into $prefix the CMake project in a source package, or in a folder of one. Further arguments are for CMake.
build_library() {
    local package=${1%%/*}
    fetch_source "$package"
    [[ -d $windows/$package ]] || echo "landbake: building $package for Windows" >&2
    build_project "$sources/$1" "$windows/$package" install "${for_windows[@]}" -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib "${@:2}"
}

# These are headers alone, and the same for every system. With all of /usr/include, MinGW would find Linux's own.
borrow_headers() {
    mkdir -p "$prefix/include" "$prefix/lib/cmake" "$prefix/share/cmake"
    ln -sf /usr/include/{boost,CGAL,CLI,minizip,nlohmann,stb,utf8,utf8.h,valijson} "$prefix/include"
    cp -ru /usr/lib/*/cmake/CGAL "$prefix/lib/cmake"
    cp -ru /usr/share/cmake/{CLI11,nlohmann_json,valijson} "$prefix/share/cmake"
}

# Models are small, and at -O1 their libraries compile in far less time.
quick="-O1 -DNDEBUG"

# With the readers of FBX and OBJ alone. Neither opens a zip, so minizip's header is enough.
build_assimp() {
    build_library assimp -DASSIMP_NO_EXPORT=ON -DASSIMP_BUILD_ALL_IMPORTERS_BY_DEFAULT=OFF \
        -DASSIMP_BUILD_{FBX,OBJ}_IMPORTER=ON -DASSIMP_BUILD_{ASSIMP_TOOLS,TESTS,ZLIB}=OFF \
        -DASSIMP_WARNINGS_AS_ERRORS=OFF -DASSIMP_IGNORE_GIT_HASH=ON -DASSIMP_BUILD_MINIZIP=ON -DUNZIP_FOUND=ON \
        -DUNZIP_INCLUDE_DIRS="$prefix/include/minizip" -DCMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES="$prefix/include" \
        -DCMAKE_CXX_FLAGS_RELEASE="$quick"
}

# What `import` reads its formats with. PROJ is left out, since it needs a database beside the executable.
build_import_libraries() {
    build_library pugixml
    build_library libzstd/build/cmake -DZSTD_BUILD_{PROGRAMS,SHARED,TESTS}=OFF -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
    # Potrace has no CMake project, and its library is four files.
    fetch_source potrace
    mkdir -p "$windows/potrace"
    (cd "$windows/potrace" &&
        x86_64-w64-mingw32-gcc-posix -O2 -ffp-contract=off -DVERSION='""' -include stdint.h \
            -c "$sources"/potrace/src/{curve,decompose,potracelib,trace}.c &&
        x86_64-w64-mingw32-ar rcs "$prefix/lib/libpotrace.a" ./*.o)
    cp -u "$sources/potrace/src/potracelib.h" "$prefix/include"
    ln -sf /usr/include/{exboost,svgpp} "$prefix/include"
}

# The editor's server. It is one header, and with none of its options it needs only Windows' sockets.
build_httplib() {
    fetch_source cpp-httplib
    cp -u "$sources/cpp-httplib/httplib.h" "$prefix/include"
    printf '%s\n' "Name: cpp-httplib" "Description: HTTP" "Version: 0" "Cflags: -I$prefix/include" "Libs: -lws2_32" \
        >"$prefix/lib/pkgconfig/cpp-httplib.pc"
}

build_windows_libraries() {
    borrow_headers
    build_library draco -DDRACO_GLTF_BITSTREAM=ON -DCMAKE_CXX_FLAGS_RELEASE="$quick"
    build_library fmtlib -DFMT_DOC=OFF -DFMT_TEST=OFF
    build_library libpng1.6 -DPNG_SHARED=OFF -DPNG_EXECUTABLES=OFF -DPNG_TESTS=OFF
    build_library libpolyclipping/cpp
    build_library libwebp -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,EXTRAS,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX}=OFF
    build_library meshoptimizer
    build_library onetbb -DTBB_TEST=OFF -DTBB_STRICT=OFF -DTBBMALLOC_BUILD=OFF -DTBB_ENABLE_IPO=OFF
    build_library utf8proc
    build_library xxhash/cmake_unofficial -DXXHASH_BUILD_XXHSUM=OFF
    build_assimp
    build_httplib
    build_import_libraries
}

# The notice of everything that the executable holds, and the licences that those refer to.
copy_library_licenses() {
    local notice package
    for notice in "$sources"/*/debian/copyright; do
        package=${notice%/debian/copyright}
        install -Dm 644 "$notice" "$1/${package##*/}.txt"
    done
    copy_licenses "$1" gcc-mingw-w64-base libutfcpp-dev libz-mingw-w64-dev mingw-w64-common
}
