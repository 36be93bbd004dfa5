// SPDX-License-Identifier: MIT
#include "routes/front.hpp"

namespace landbake::detail {
namespace {

constexpr std::size_t fewestBuckets = 512;

/// The cosine of the turn that one bend makes round a circle. Within that turn the place where it begins
/// stays within the ship's radius of each leg that leaves, and so sees all that those legs lead to.
double cosineOfPiece(double circle, double ship) { return std::clamp(1 - ship / circle, 0.7, 0.9994); }

}  // namespace

void Front::reserve(std::size_t bends) {
    bends_.reserve(bends);
    buckets_.reserve(std::max(bends, fewestBuckets));
    cones_.reserve(2 * bends);
    offers_.reserve(4 * bends);
    queue_.reserve(4 * bends);
}

void Front::begin(Chart::End source, MeshPoint from, MeshPoint to, const Shortcuts& shortcuts,
                  const Front* rival) {
    rival_ = rival;
    source_ = Bearings(chart_.water(), from);
    shortcuts_ = shortcuts;
    isBackward_ = source == Chart::Goal;
    target_ = chart_.postOf(isBackward_ ? Chart::Start : Chart::Goal);
    goal_ = Bearings(chart_.water(), to);
    openPockets_ = {chart_.water().triangles[from.triangle].pocket,
                    chart_.water().triangles[to.triangle].pocket};
    postsOffered_ = chart_.postCount();
    meeting_ = {};
    queue_.clear();
    offers_.clear();
    cones_.clear();
    bends_.clear();
    if (!buckets_.fill(fewestBuckets) || !bends_.push({{.post = chart_.postOf(source) & 0x3FFF'FFFFU}, from}))
        return;
    settle(0);
}

void Front::aimAt(Chart::End target, MeshPoint at) {
    chart_.moveEnd(target, at.at);
    target_ = chart_.postOf(target);
    goal_ = Bearings(chart_.water(), at);
    rival_ = nullptr;
    meeting_ = {};
    // Any that remain are for the last target.
    queue_.clear();
    offers_.clear();
    for (std::uint32_t i = 0; i < bends_.size(); ++i) {
        if (!bends_[i].isSettled) continue;
        standAt(i);
        offer(target_, 1);
    }
}

void Front::step() {
    if (postsOffered_ < chart_.postCount()) return offerNewPosts();
    const std::uint32_t number = queue_.pop();
    const std::uint32_t index = number >> 2U;
    switch (number & 3U) {
        case TryOffer: return tryOffer(offers_[index]);
        case FollowCone:
            standAt(cones_[index].bend);
            return follow(chart_.water(), here_.eye.at, cones_[index].cone, *this);
        default:
            if (!isBeaten(bends_[index], bends_[index].pieces, index)) settle(index);
    }
}

/// The ship is at the post.
double Front::leastCostBetween(const Bearings& end, std::uint32_t post, Vec2 ship) const {
    const double straight = chart_.leastCostOf(length(inMillimetres(end.at()) - ship));
    if (post >= chart_.capeCount()) return straight;
    return std::max(straight, chart_.leastToll() * (end.leastFrom(post) - chart_.radius()));
}

double Front::wasteOf(const Bend& bend) const {
    if (rival_ == nullptr) return 0;
    return bend.cost - leastCostBetween(source_, bend.post, arcOf(bend, {}).pointAt(bend.heading));
}

double Front::weigh(const Leg& leg) {
    return chart_.weigh(isBackward_ ? Leg{leg.to(), leg.heading * -1, leg.length} : leg);
}

double Front::weigh(const Arc& arc, std::uint32_t post) {
    return chart_.weigh(isBackward_ ? arc.reversed() : arc, post);
}

// Offers.

void Front::standAt(std::uint32_t bend) {
    hereIndex_ = bend;
    here_ = bends_[bend];
    herePost_ = chart_.post(here_.post);
    hereWaste_ = wasteOf(here_);
    mostInward_ = HUGE_VAL;
    if (isRound(herePost_)) {
        const double cosine = cosineOfPiece(herePost_.radius, chart_.radius());
        lastHeading_ =
            here_.heading * cosine + leftOf(here_.heading) * (here_.side() * std::sqrt(1 - cosine * cosine));
        const Vec2 eye = herePost_.passedAt(here_.heading, here_.side());
        mostInward_ = std::max(chart_.radius(), inwardOf(lastHeading_, eye)) + 2;
    }
}

/// Offers the leg to a post, if the route then stays taut round both its ends.
void Front::offer(std::uint32_t post, double side) {
    const Post next = chart_.post(post);
    const std::optional<Leg> leg = legBetween(herePost_, here_.side(), next, side);
    if (!leg || !next.canBePassed(leg->heading, side)) return;
    if (isRound(herePost_) ? dot(here_.heading, leg->heading) >= dot(here_.heading, lastHeading_)
                           : herePost_.canBePassed(leg->heading, here_.side()))
        offerLeg(*leg, post, side, false);
}

void Front::offerTangents(const CapeRecord& cape) {
    const double radius = chart_.radius();
    const Vec2 inward = leftOf(here_.heading) * here_.side();
    for (const Tangent tangent : tangentsFrom(chart_.water(), cape, here_.turnsRight)) {
        const Post next{inMillimetres(chart_.water().points[tangent.cape()]), radius};
        const double leastInward = tangent.turnsRight() == here_.turnsRight ? -1 : -1 - 2 * radius;
        if ((tangent.sizes() & shortcuts_.size) != shortcuts_.size ||
            dot(inward, next.centre - herePost_.centre) < leastInward || isSkipped(tangent.cape()))
            continue;
        const double side = tangent.turnsRight() ? -1 : 1;
        if (shortcuts_.size == 0) {
            offer(tangent.cape(), side);
        } else if (const std::optional<Leg> leg = legBetween(herePost_, here_.side(), next, side)) {
            offerLeg(*leg, tangent.cape(), side, true);
        }
    }
}

void Front::offerLeg(const Leg& leg, std::uint32_t post, double side, bool keepsOffLand) {
    if (herePost_.radius > 0 && here_.side() * cross(here_.heading, leg.heading) < -1e-9) return;
    const double turn = herePost_.radius * angleBetween(here_.heading, leg.heading);
    const Arrival offer{leg.heading, here_.cost + chart_.leastToll() * turn + chart_.leastCostOf(leg.length),
                        hereIndex_,  post & 0x3FFF'FFFFU,
                        side < 0,    keepsOffLand};
    const double estimate = estimateAt(post, leg.to(), offer.cost);
    if (estimate >= meeting_.cost || isBeaten(offer)) return;
    const std::uint32_t index = offers_.next();
    if (offers_.push(offer)) enqueue(TryOffer, index, estimate + hereWaste_);
}

void Front::offerPosts(std::uint32_t first, std::uint32_t end) {
    for (std::uint32_t post = first; post < end; ++post) {
        const Vec2 centre = chart_.centreOf(post);
        const double radius = chart_.radiusOf(post);
        if (herePost_.radius > 0 && inwardOf(here_.heading, centre) < -radius - 1) continue;
        if (isRound(herePost_) && inwardOf(lastHeading_, centre) > radius + 1) continue;
        offer(post, 1);
        if (radius > 0) offer(post, -1);
    }
}

void Front::offerNewPosts() {
    const std::uint32_t first = std::exchange(postsOffered_, chart_.postCount());
    for (std::uint32_t i = 0; i < bends_.size(); ++i) {
        if (!bends_[i].isSettled) continue;
        standAt(i);
        offerPosts(first, postsOffered_);
    }
}

/// A ship that passes the mouth of a pocket may brush a cape that lies just within.
bool Front::isSkipped(std::uint32_t cape) const {
    const CapeRecord& record = chart_.water().capes[cape];
    return record.pocket != 0 && isSkippedPocket(record.pocket) && record.depth.value() > 2 * chart_.radius();
}

void Front::tryOffer(Arrival offer) {
    if (isBeaten(offer)) return;
    const Bend& from = bends_[offer.previous];
    const Arc turn = arcOf(from, offer.heading);
    const Vec2 start = turn.pointAt(offer.heading);
    const Vec2 end = arcOf(offer, {}).pointAt(offer.heading);
    const Leg leg{start, offer.heading, dot(end - start, offer.heading)};
    if (!offer.keepsOffLand && !keepsOffLand(from, leg)) return;
    if (!chart_.isInTheOpen(from.post)) {
        const double least = std::exchange(offer.cost, from.cost + weigh(leg));
        if (offer.cost == HUGE_VAL || (offer.cost > least + 1 && isBeaten(offer))) return;
        offer.cost += weigh(turn, from.post);
    }
    if (offer.cost < HUGE_VAL) addBend({offer});
}

bool Front::keepsOffLand(const Bend& from, const Leg& leg) {
    const Water& water = chart_.water();
    if (from.post < chart_.capeCount())
        return chart_.keepsOffLand(triangleToward(water, from.post, leg.from - chart_.centreOf(from.post)),
                                   leg);
    const std::optional<std::uint32_t> triangle = locate(water, leg.from, from.eye.triangle);
    return triangle && chart_.keepsOffLand(*triangle, leg);
}

// Bends.

bool Front::isBeaten(const Arrival& arrival, std::uint32_t pieces, std::uint32_t self) {
    for (std::uint32_t link = buckets_[bucketOf(arrival.post)]; link != 0; link = bends_[link - 1].sibling) {
        const Bend& bend = bends_[link - 1];
        // Of two bends that cost the same, the earlier stays.
        if (bend.post == arrival.post && link - 1 != self &&
            bend.cost <= arrival.cost + (link - 1 < self ? graze : -2 * graze) &&
            beats(bend, arrival, pieces > 0))
            return true;
    }
    return false;
}

/// Whether a ship that came to the post for less could have gone round it, either way, to be where the
/// arrival is.
bool Front::beats(const Bend& bend, const Arrival& arrival, bool isNextPiece) {
    const double radius = chart_.radiusOf(bend.post);
    const double spare = arrival.cost + graze - bend.cost;
    const bool isInTheOpen = chart_.isInTheOpen(bend.post);
    if (radius == 0 || (isInTheOpen && spare > 3.2 * radius)) return true;
    // Both as if they had the post on their left.
    const Vec2 from = bend.heading * bend.side();
    const Vec2 to = arrival.heading * arrival.side();
    const double way = cross(from, to) >= 0 ? 1 : -1;
    // The next piece of a circle costs just what the way round to it does.
    if (isNextPiece && bend.side() == way && arrival.side() == way) return false;
    const Arc arc{chart_.centreOf(bend.post), radius, way, from * way, to * way};
    return chart_.leastToll() * arc.length() <= spare && (isInTheOpen || weigh(arc, bend.post) <= spare);
}

void Front::addToBucket(std::uint32_t index) {
    bends_[index].sibling = std::exchange(buckets_[bucketOf(bends_[index].post)], index + 1);
}

void Front::addBend(const Bend& bend) {
    const std::uint32_t index = bends_.next();
    if (!bends_.push(bend)) return;
    if (bend.post == target_) {
        if (bend.cost < meeting_.cost) meeting_ = {bend.cost, index, 0};
        return;
    }
    if (index > 2 * buckets_.size() && buckets_.reserve(4 * buckets_.size())) {
        buckets_.fill(4 * buckets_.size());
        for (std::uint32_t i = 0; i < index; ++i) addToBucket(i);
    }
    addToBucket(index);
    if (rival_ != nullptr) meet(index);
    const double key =
        estimateAt(bend.post, arcOf(bend, {}).pointAt(bend.heading), bend.cost) + wasteOf(bend);
    if (bend.pieces == 0 && key - 1 <= queue_.least()) return settle(index);
    enqueue(Settle, index, key);
}

std::optional<Arc> Front::turnOf(const Meeting& meeting) const {
    if (bends_[meeting.own].post == target_) return std::nullopt;
    return arcOf(bends_[meeting.own], rival_->bends_[meeting.rivals].heading * -1);
}

/// The rival's way, sailed the other way, has each post on its other side.
void Front::meet(std::uint32_t index) {
    const Bend& own = bends_[index];
    const Pile<Bend>& others = rival_->bends_;
    for (std::uint32_t link = rival_->buckets_[rival_->bucketOf(own.post)]; link != 0;
         link = others[link - 1].sibling) {
        const Bend& other = others[link - 1];
        if (other.post != own.post || own.cost + other.cost >= meeting_.cost) continue;
        const Arc turn = arcOf(own, other.heading * -1);
        if (turn.radius > 0 &&
            (own.turnsRight == other.turnsRight || turn.side * cross(turn.first, turn.last) < -1e-9))
            continue;
        const double cost = own.cost + weigh(turn, own.post) + other.cost;
        if (cost < meeting_.cost) meeting_ = {cost, index, link - 1};
    }
}

void Front::settle(std::uint32_t index) {
    bends_[index].isSettled = true;
    standAt(index);
    lookForCapes();
    offer(target_, 1);
    offerPosts(chart_.postOf(Chart::EndCount), postsOffered_);
    if (isRound(herePost_)) goOnRound();
}

void Front::lookForCapes() {
    const Water& water = chart_.water();
    if (here_.post < chart_.capeCount()) {
        const CapeRecord& cape = water.capes[here_.post];
        if (cape.isBaked() && shortcuts_.usesTangents) return offerTangents(cape);
        here_.eye = {water.points[here_.post], cape.outward};
    } else if (hereIndex_ != 0) {
        const Vec2 eye =
            isRound(herePost_) ? herePost_.passedAt(here_.heading, here_.side()) : herePost_.centre;
        const std::optional<MeshPoint> place = locate(water, roundedPoint(eye));
        if (!place) return;
        here_.eye = *place;
    }
    bends_[hereIndex_] = here_;
    lookRound(water, here_.eye.at, here_.eye.triangle, *this);
}

void Front::goOnRound() {
    const Arc arc = arcOf(here_, lastHeading_);
    const Leg end{arc.pointAt(arc.last), arc.last};
    constexpr double wholeTurn = 6.3;
    const auto pieces = static_cast<std::uint16_t>(here_.pieces + 1);
    if (pieces * angleBetween(arc.first, arc.last) > wholeTurn || !keepsOffLand(here_, end)) return;
    const double cost = here_.cost + weigh(arc, here_.post) + weigh(end);
    if (cost < HUGE_VAL) addBend({{arc.last, cost, hereIndex_, here_.post, here_.turnsRight}, {}, 0, pieces});
}

// Cones.

/// As for a cape.
bool Front::isSkipped(Link intoPocket) const {
    const Water& water = chart_.water();
    const TriangleRecord& triangle = water.triangles[intoPocket.triangle()];
    if (!isSkippedPocket(triangle.pocket)) return false;
    const Point from = cornerOf(water, triangle, intoPocket.side());
    const Point to = cornerOf(water, triangle, nextOf3(intoPocket.side()));
    const auto area =
        static_cast<double>(turn(from, to, cornerOf(water, triangle, previousOf3(intoPocket.side()))));
    return area * area >
           4 * chart_.radius() * chart_.radius() * static_cast<double>(squaredDistance(from, to));
}

/// Whether a side reaches into the water that the ship can turn toward.
bool Front::isWithinTurn(Link link) const {
    const TriangleRecord& triangle = chart_.water().triangles[link.triangle()];
    const auto endAt = [&](std::uint32_t k) { return inMillimetres(cornerOf(chart_.water(), triangle, k)); };
    // A side starts at the cone's left, so this end is the farther into a turn.
    const std::uint32_t inner = here_.turnsRight ? nextOf3(link.side()) : link.side();
    const std::uint32_t outer = here_.turnsRight ? link.side() : nextOf3(link.side());
    const double least = -chart_.radius() - 1;
    if (inwardOf(here_.heading, endAt(inner)) < least && inwardOf(here_.heading, endAt(outer)) < least)
        return false;
    return mostInward_ == HUGE_VAL || inwardOf(lastHeading_, endAt(outer)) <= mostInward_ ||
           inwardOf(lastHeading_, endAt(inner)) <= mostInward_;
}

void Front::sees(std::uint32_t corner, std::uint32_t /*triangle*/) {
    if (corner >= chart_.capeCount() || isSkipped(corner)) return;
    // A cape whose walls lie on both sides of the line of sight, by more than a ship's turn can make up, is
    // no bend.
    const Post cape = chart_.post(corner);
    const Vec2 way = cape.centre - inMillimetres(here_.eye.at);
    const double slack = isRound(herePost_) ? HUGE_VAL : 2 * chart_.radius() + 1;
    const auto mayLieOn = [&](double side, Vec2 wall) {
        return side * cross(way, wall) > -slack * (std::abs(wall.x) + std::abs(wall.z));
    };
    for (const double side : {1.0, -1.0}) {
        if (mayLieOn(side, cape.before) && mayLieOn(side, cape.after)) offer(corner, side);
    }
}

/// A ship passes a cape at its turning radius, and leaves a post as far from the eye, so its way may be
/// shorter than the line of sight by up to three radii.
double Front::estimateOf(const Cone& cone) const {
    const Water& water = chart_.water();
    const Point eye = here_.eye.at;
    const auto [before, after] = wayThrough(water, eye, cone, goal_.at());
    // A corner's bound holds for the rim too, less the way between them, and so least for its far end.
    const auto byLandmarks = [&](std::uint32_t k, Vec2 farEnd) {
        const std::uint32_t corner = water.triangles[cone.entry.triangle()].corners[k];
        const double between = length(farEnd - inMillimetres(water.points[corner] - eye));
        return chart_.leastToll() *
               (length(farEnd) + shortcuts_.weight * (goal_.leastFrom(corner) - between));
    };
    const Rim rim = rimOf(water, eye, cone);
    const double least = std::max(chart_.leastCostOf(before) + shortcuts_.weight * chart_.leastCostOf(after),
                                  std::max(byLandmarks(cone.entry.side(), rim.right),
                                           byLandmarks(nextOf3(cone.entry.side()), rim.left)));
    return here_.cost + hereWaste_ + std::max(least - 3 * chart_.radius(), 0.0);
}

void Front::enqueue(const Cone& cone, double estimate) {
    const std::uint32_t index = cones_.next();
    if (cones_.push({cone, hereIndex_})) enqueue(FollowCone, index, estimate);
}

/// Queues the worse half, and goes on with the better unless the queue has a better one still.
const Cone* Front::fork(const Cone& right, const Cone& left) {
    const double ofRight = estimateOf(right);
    const double ofLeft = estimateOf(left);
    const Cone& better = ofRight < ofLeft ? right : left;
    enqueue(ofRight < ofLeft ? left : right, std::max(ofRight, ofLeft));
    if (std::min(ofRight, ofLeft) <= queue_.least()) return &better;
    enqueue(better, std::min(ofRight, ofLeft));
    return nullptr;
}

}  // namespace landbake::detail
