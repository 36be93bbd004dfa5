add_subdirectory(runtime)
landbake_strict_warnings(landbake_runtime)
landbake_strict_warnings(landbake_state_objects)
# The same source as the static library, so the linter need not see it twice.
set_target_properties(landbake_shared PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

set(json nlohmann_json::nlohmann_json)
landbake_layer(model    USES runtime        LIBRARIES fmt::fmt Boost::headers TBB::tbb)
landbake_layer(geometry USES model          LIBRARIES CGAL::CGAL Boost::headers PkgConfig::clipper fmt::fmt meshoptimizer::meshoptimizer)
landbake_layer(map      USES model geometry LIBRARIES fmt::fmt ${json} valijson)
landbake_layer(import   USES model geometry map LIBRARIES fmt::fmt ${json} Boost::headers pugixml::pugixml
                        PNG::PNG ${POTRACE_LIBRARY} ZLIB::ZLIB PkgConfig::zstd $<TARGET_NAME_IF_EXISTS:PkgConfig::proj>)
landbake_layer(models   USES model geometry LIBRARIES fmt::fmt ${json} assimp::assimp Boost::headers draco::draco
                                                      meshoptimizer::meshoptimizer PNG::PNG PkgConfig::webp)
landbake_layer(island   USES model geometry LIBRARIES fmt::fmt)
landbake_layer(terrain  USES model geometry LIBRARIES fmt::fmt)
landbake_layer(sea      USES model geometry LIBRARIES fmt::fmt)
landbake_layer(world    USES model geometry sea state LIBRARIES fmt::fmt Boost::headers)
landbake_layer(writers  USES model geometry models
                        LIBRARIES fmt::fmt ${json} meshoptimizer::meshoptimizer Boost::headers PNG::PNG)
landbake_layer(report   USES model state    LIBRARIES fmt::fmt ${json} PkgConfig::utf8proc)
landbake_layer(diff     USES model geometry sea world report LIBRARIES fmt::fmt ${json})
landbake_layer(pipeline USES model geometry map import models island terrain sea world writers diff
                        LIBRARIES fmt::fmt ${json} cereal::cereal PkgConfig::xxhash)

target_include_directories(landbake_terrain SYSTEM PRIVATE ${STB_DIR})

# Each of these brings a heavy library that the rest of its layer does without, or changes with every edit.
set_source_files_properties(geometry/box_tree.cpp geometry/simplify.cpp geometry/skeleton.cpp
                            geometry/triangulation.cpp import/svg_values.cpp map/schema_check.cpp pipeline/stages.cpp pipeline/tool_build.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

landbake_embed(landbake_report ${PROJECT_SOURCE_DIR}/docs/codes.md)
landbake_embed(landbake_map ${PROJECT_SOURCE_DIR}/schemas/land-polygons.schema.json)
file(GLOB page CONFIGURE_DEPENDS writers/page/*)
list(FILTER page EXCLUDE REGEX "\\.ts$")
landbake_embed_table(landbake_writers page_files ${page} ${THREE_JS_DIR}/build/three.min.js
                     ${THREE_JS_DIR}/examples/js/controls/OrbitControls.js ${THREE_JS_DIR}/examples/js/loaders/GLTFLoader.js)

# A cache's keys hold the tool's build: the code that results are made by, the compiler and the libraries.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS runtime/*pp model/*pp geometry/*pp island/*pp terrain/*pp sea/*pp pipeline/*pp)
list(JOIN sources "\n" lines)
set(folder ${CMAKE_CURRENT_BINARY_DIR}/build_id)
file(CONFIGURE OUTPUT ${folder}/sources.txt CONTENT "@lines@\n" @ONLY)
string(JOIN " " tools ${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR} ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}
       ${CMAKE_CXX_FLAGS} $<CONFIG> ${Boost_VERSION} ${CGAL_VERSION} ${cereal_VERSION} ${clipper_VERSION}
       ${meshoptimizer_VERSION})
add_custom_command(OUTPUT ${folder}/build_id.inc DEPENDS ${sources} ${folder}/sources.txt VERBATIM
    COMMAND ${CMAKE_COMMAND} -DLIST=${folder}/sources.txt -DTOOLS=${tools} -DOUTPUT=${folder}/build_id.inc
            -P ${PROJECT_SOURCE_DIR}/scripts/cmake/build_id.cmake)
target_sources(landbake_pipeline PRIVATE ${folder}/build_id.inc)
target_include_directories(landbake_pipeline SYSTEM PRIVATE ${folder})
