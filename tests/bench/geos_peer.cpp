// Prepared polygons under an STRtree, and one prepared geometry of all shores for distances.
#include <geos_c.h>

#include "bench/land_peers.hpp"

namespace baker::bench {
namespace {

class GeosLand {
public:
    explicit GeosLand(const Polygons& polygons) {
        for (const auto& rings : polygons) {
            std::vector<GEOSGeometry*> loops;
            for (std::vector<Vec2> ring : rings) {
                ring.push_back(ring.front());
                loops.push_back(GEOSGeom_createLinearRing_r(geos_, sequenceOf(ring)));
            }
            const GEOSGeometry* island =
                own(GEOSGeom_createPolygon_r(geos_, loops[0], loops.data() + 1, unsigned(loops.size() - 1)));
            GEOSSTRtree_insert_r(geos_, tree_, island, const_cast<GEOSPreparedGeometry*>(prepare(island)));
        }
    }
    GeosLand(const GeosLand&) = delete;
    GeosLand& operator=(const GeosLand&) = delete;
    ~GeosLand() {
        GEOSSTRtree_destroy_r(geos_, tree_);
        for (const GEOSPreparedGeometry* prepared : prepared_) GEOSPreparedGeom_destroy_r(geos_, prepared);
        for (GEOSGeometry* geometry : geometries_) GEOSGeom_destroy_r(geos_, geometry);
        GEOS_finish_r(geos_);
    }

    const GEOSGeometry* point(Vec2 p) { return own(GEOSGeom_createPointFromXY_r(geos_, p.x, p.z)); }
    const GEOSGeometry* line(Leg leg) {
        return own(GEOSGeom_createLineString_r(geos_, sequenceOf({leg.from, leg.to})));
    }

    const GEOSPreparedGeometry* shores(const Polygons& polygons) {
        std::vector<GEOSGeometry*> lines;
        for (const auto& rings : polygons) {
            for (std::vector<Vec2> ring : rings) {
                ring.push_back(ring.front());
                lines.push_back(GEOSGeom_createLineString_r(geos_, sequenceOf(ring)));
            }
        }
        return prepare(own(
            GEOSGeom_createCollection_r(geos_, GEOS_MULTILINESTRING, lines.data(), unsigned(lines.size()))));
    }

    bool meets(const GEOSGeometry* geometry) const {
        struct Probe {
            GEOSContextHandle_t geos;
            const GEOSGeometry* geometry;
            bool meets;
        } probe{geos_, geometry, false};
        const auto test = [](void* island, void* state) {
            auto& [geos, asked, found] = *static_cast<Probe*>(state);
            found = found ||
                    GEOSPreparedIntersects_r(geos, static_cast<GEOSPreparedGeometry*>(island), asked) == 1;
        };
        GEOSSTRtree_query_r(geos_, tree_, geometry, test, &probe);
        return probe.meets;
    }

    double distance(const GEOSPreparedGeometry* from, const GEOSGeometry* to) const {
        double gap = NAN;
        GEOSPreparedDistance_r(geos_, from, to, &gap);
        return gap;
    }

private:
    GEOSCoordSequence* sequenceOf(const std::vector<Vec2>& points) {
        return GEOSCoordSeq_copyFromBuffer_r(geos_, &points[0].x, unsigned(points.size()), 0, 0);
    }
    const GEOSGeometry* own(GEOSGeometry* geometry) { return geometries_.emplace_back(geometry); }
    const GEOSPreparedGeometry* prepare(const GEOSGeometry* geometry) {
        return prepared_.emplace_back(GEOSPrepare_r(geos_, geometry));
    }

    GEOSContextHandle_t geos_ = GEOS_init_r();
    GEOSSTRtree* tree_ = GEOSSTRtree_create_r(geos_, 10);
    std::vector<GEOSGeometry*> geometries_;
    std::vector<const GEOSPreparedGeometry*> prepared_;
};

class GeosPeer : public LandPeer {
public:
    GeosPeer(const Workload& workload, const Polygons& polygons)
        : land_(polygons), shores_(land_.shores(polygons)) {
        for (const Vec2 point : workload.points) points_.push_back(land_.point(point));
        for (const Leg leg : workload.segments) segments_.push_back(land_.line(leg));
    }

    void contains(std::span<double> answers) const override {
        for (std::size_t i = 0; i < answers.size(); ++i) answers[i] = land_.meets(points_[i]);
    }
    void segment(std::span<double> answers) const override {
        for (std::size_t i = 0; i < answers.size(); ++i) answers[i] = land_.meets(segments_[i]);
    }
    void shore(std::span<double> answers) const override {
        for (std::size_t i = 0; i < answers.size(); ++i)
            answers[i] = land_.distance(shores_, points_[i]) * (land_.meets(points_[i]) ? -1 : 1);
    }

private:
    GeosLand land_;
    const GEOSPreparedGeometry* shores_;
    std::vector<const GEOSGeometry*> points_, segments_;
};

}  // namespace

std::unique_ptr<LandPeer> geosPeer(const Workload& workload) {
    return std::make_unique<GeosPeer>(workload, readPolygons(workload.map));
}

bool openWithGeos(const std::filesystem::path& map, Vec2 point) {
    GeosLand land(readPolygons(map));
    return land.meets(land.point(point));
}

}  // namespace baker::bench
