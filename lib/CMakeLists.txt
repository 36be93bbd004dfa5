add_subdirectory(runtime)
landbake_strict_warnings(landbake_runtime)
landbake_strict_warnings(landbake_state_objects)
# The same source as the static library, so the linter need not see it twice.
set_target_properties(landbake_shared PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

set(json nlohmann_json::nlohmann_json)
set(plain base geometry map)
landbake_layer(base          USES runtime LIBRARIES Boost::headers TBB::tbb PkgConfig::xxhash)
landbake_layer(geometry      USES base LIBRARIES CGAL::CGAL Boost::headers PkgConfig::clipper meshoptimizer::meshoptimizer)
landbake_layer(source/map    USES base geometry)
landbake_layer(source/reader USES ${plain} LIBRARIES ${json} valijson)
landbake_layer(source/edit   USES ${plain} reader LIBRARIES ${json})
landbake_layer(source/import USES ${plain} reader edit LIBRARIES ${json} Boost::headers pugixml::pugixml PNG::PNG
                             ${POTRACE_LIBRARY} ZLIB::ZLIB PkgConfig::zstd $<TARGET_NAME_IF_EXISTS:PkgConfig::proj>)
landbake_layer(source/models USES ${plain} LIBRARIES ${json} assimp::assimp draco::draco meshoptimizer::meshoptimizer
                                                     PNG::PNG PkgConfig::webp)
landbake_layer(bake/pieces   USES ${plain})
landbake_layer(bake/island   USES ${plain} pieces)
landbake_layer(bake/terrain  USES ${plain} pieces)
landbake_layer(bake/natural  USES ${plain} pieces terrain)
landbake_layer(bake/coast    USES ${plain} pieces)
landbake_layer(bake/routes   USES ${plain} pieces)
landbake_layer(bake/harbor   USES ${plain} pieces)
landbake_layer(bake/atlas    USES ${plain} pieces)
landbake_layer(bake/link     USES ${plain} pieces)
landbake_layer(check/sea     USES ${plain} pieces routes)
landbake_layer(check/proof   USES ${plain} pieces routes sea state LIBRARIES Boost::headers)
landbake_layer(export        USES ${plain} pieces models LIBRARIES ${json} meshoptimizer::meshoptimizer Boost::headers PNG::PNG
                                                        ZLIB::ZLIB)
landbake_layer(page          USES ${plain} pieces routes sea LIBRARIES ${json} ZLIB::ZLIB)
landbake_layer(inspect       USES ${plain} edit pieces routes sea proof export state
                             LIBRARIES ${json} PkgConfig::utf8proc)
landbake_layer(build         USES ${plain} reader edit import models pieces island terrain natural coast routes harbor atlas
                                  link sea proof export page inspect LIBRARIES ${json} Boost::headers)
landbake_layer(serve         USES ${plain} reader edit import pieces export page inspect build
                             LIBRARIES ${json} PkgConfig::httplib)
target_link_libraries(landbake_base PUBLIC fmt::fmt)
set_target_properties(landbake_pieces PROPERTIES LINKER_LANGUAGE CXX)

target_include_directories(landbake_terrain SYSTEM PRIVATE ${STB_DIR})

# Each of these brings a heavy library that the rest of its layer does without, or changes with every edit.
set_source_files_properties(geometry/box_tree.cpp geometry/simplify.cpp geometry/skeleton.cpp
                            geometry/triangulation.cpp source/import/svg_values.cpp source/reader/schema_check.cpp
                            build/cache/tool_build.cpp page/page_files.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# These are slow to compile, and a bake spends little of its time in them.
foreach(layer build edit inspect page serve)
    target_compile_options(landbake_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
set_source_files_properties(source/import/svg_values.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

landbake_embed(landbake_export ${CMAKE_CURRENT_SOURCE_DIR}/export/godot/scene_import.gd)
landbake_embed(landbake_inspect ${PROJECT_SOURCE_DIR}/docs/codes.md)
landbake_embed(landbake_reader ${PROJECT_SOURCE_DIR}/schemas/land-polygons.schema.json)
landbake_embed(landbake_build ${PROJECT_SOURCE_DIR}/schemas/landbake.schema.json)
set(starter ${PROJECT_SOURCE_DIR}/samples/starter)
landbake_embed_table(landbake_build starter_files ${starter}/landbake.json ${starter}/.gitignore ${starter}/maps/archipelago.json)
file(GLOB page CONFIGURE_DEPENDS page/web/*)
list(FILTER page EXCLUDE REGEX "\\.ts$")
landbake_embed_table(landbake_page page_files ${page} ${THREE_JS_DIR}/build/three.min.js
                     ${THREE_JS_DIR}/examples/js/controls/OrbitControls.js ${THREE_JS_DIR}/examples/js/loaders/GLTFLoader.js)
file(GLOB editor CONFIGURE_DEPENDS page/editor/*)
list(FILTER editor EXCLUDE REGEX "\\.ts$")
landbake_embed_table(landbake_page editor_files ${editor})

# A cache's keys hold the tool's build: its code, the compiler and the libraries.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *pp *.h export/*.gd ../cli/*pp ../schemas/*)
list(JOIN sources "\n" lines)
set(folder ${CMAKE_CURRENT_BINARY_DIR}/build_id)
file(CONFIGURE OUTPUT ${folder}/sources.txt CONTENT "@lines@\n" @ONLY)
string(JOIN " " tools ${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR} ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}
       ${CMAKE_CXX_FLAGS} $<CONFIG> ${Boost_VERSION} ${CGAL_VERSION} ${clipper_VERSION}
       ${meshoptimizer_VERSION} ${assimp_VERSION} ${draco_VERSION} ${PNG_VERSION_STRING} ${webp_VERSION} ${ZLIB_VERSION_STRING})
add_custom_command(OUTPUT ${folder}/build_id.inc DEPENDS ${sources} ${folder}/sources.txt VERBATIM
    COMMAND ${CMAKE_COMMAND} -DLIST=${folder}/sources.txt -DTOOLS=${tools} -DOUTPUT=${folder}/build_id.inc
            -P ${PROJECT_SOURCE_DIR}/scripts/cmake/build_id.cmake)
target_sources(landbake_build PRIVATE ${folder}/build_id.inc)
target_include_directories(landbake_build SYSTEM PRIVATE ${folder})
