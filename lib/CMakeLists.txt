add_subdirectory(runtime)
landbake_strict_warnings(landbake_runtime)

set(json nlohmann_json::nlohmann_json)
landbake_layer(model    USES runtime        LIBRARIES fmt::fmt)
landbake_layer(geometry USES model          LIBRARIES CGAL::CGAL Boost::headers)
landbake_layer(map      USES model geometry LIBRARIES fmt::fmt ${json} valijson)
landbake_layer(island   USES model geometry LIBRARIES fmt::fmt)
landbake_layer(sea      USES model geometry LIBRARIES fmt::fmt)
landbake_layer(writers  USES model          LIBRARIES fmt::fmt ${json} meshoptimizer::meshoptimizer Boost::headers)
landbake_layer(report   USES model          LIBRARIES fmt::fmt ${json} PkgConfig::utf8proc)
landbake_layer(pipeline USES model geometry map island sea writers
                        LIBRARIES fmt::fmt ${json} TBB::tbb PkgConfig::xxhash)

# These are nearly all nlohmann-json, which is then compiled once for each and not once a file.
set_target_properties(landbake_map landbake_report landbake_writers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

landbake_embed(landbake_map ${PROJECT_SOURCE_DIR}/schemas/land-polygons.schema.json)
target_compile_definitions(landbake_model PUBLIC LANDBAKE_VERSION="${PROJECT_VERSION}")
