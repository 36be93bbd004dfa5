#include "check/proof/playthrough.hpp"

#include <random>

#include "base/limits.hpp"
#include "check/proof/pilot.hpp"

namespace baker {
namespace {

/// What cannot be undone is put off: a mover that goes once, then a deed that may close a way, then a trap.
constexpr int riskOfOneRide = 1, riskOfDeed = 2, riskOfTrap = 4, riskOfRepeat = 16;
constexpr int mostFruitlessGames = 6, mostTimersAtOnce = 3;
/// A race that is just too long can be tried from every pair of places that set timers off.
constexpr int mostFailuresForGoal = 24;

/// What holds for all the games of a world.
struct Campaign {
    const Network& network;
    Layout& layout;
    const Spending& spending;
    std::vector<EditedWorld> worlds{};  ///< For each map.
    Navigator navigator{network, layout};
    Playthrough result{};
    std::vector<bool> helps{};     ///< For each goal: it gives something that another may need.
    std::vector<int> deedRisks{};  ///< For each goal.
    double longestTimer = 0;       ///< Seconds.
    std::size_t workOfHelms = 0;
};

/// A map's features in an empty sea: the pilot keeps off the land, and `Game` would ask for the shore tree,
/// which a check does not bake. Timers are shorter, so that a race which is won has a frame to spare, down to
/// 10 frames a second.
EditedWorld worldToPlayIn(const landbake::World& world) {
    constexpr double spareSeconds = 0.1;
    static constexpr std::array<landbake::detail::GridRecord, 1> noLand{
        {{.shift = landbake::detail::pixelShift}}};
    const landbake::detail::Tables& tables = tablesOf(world);
    return {{.settings = tables.settings, .land = {.grid = noLand}, .atlas = tables.atlas},
            [&](landbake::detail::FeatureRecord& feature) {
                feature.rules.returns -= std::min(spareSeconds, feature.rules.returns / 2);
            }};
}

/// Whether the ship might have to cross a portal, or go into its margin for something else.
bool isInTheWay(const Campaign& campaign, std::size_t portal) {
    const Network& network = campaign.network;
    const Rooms& rooms = campaign.layout.roomsOn(network.partOf(portal));
    std::set<std::uint32_t> sides;
    for (const Rooms::Side side : rooms.entrancesOf(network.indexOf(portal)))
        sides.insert(rooms.roomOf(rooms.opposite(side).triangle));
    bool isCrowded = false;
    const BoxRecord bounds = recordOf(network[portal]).bounds;
    forEachFeatureNear(rooms.tables().atlas, BoxRecord::round(bounds.min, bounds.max, rooms.radius()),
                       [&](std::uint32_t index) {
                           const Feature other = rooms.features()[index];
                           isCrowded |= index != network.indexOf(portal) &&
                                        (hasTrigger(other) || other.kind() == FeatureKind::Spawn);
                       });
    return barsPlayer(network[portal]) && (sides.size() > 1 || isCrowded);
}

void weighGoals(Campaign& campaign) {
    const Network& network = campaign.network;
    landbake::Names riskyFlags;
    landbake::Names riskySignals;
    landbake::Names currencies;
    for (std::size_t node = 0; node < network.nodes.size(); ++node) {
        const Feature feature = network[node];
        const bool isRisky =
            feature.kind() == FeatureKind::Portal ? isInTheWay(campaign, node) : goesOnce(feature);
        if (isRisky && !feature.needs().empty()) riskyFlags.emplace(feature.needs());
        if (isRisky && hearsSignal(feature)) riskySignals.emplace(feature.signal());
        for (const ShopItem item : feature.items()) currencies.emplace(item.currency());
        campaign.longestTimer =
            std::max(campaign.longestTimer,
                     feature.rules().warning + feature.rules().falling + feature.rules().returns);
    }
    campaign.helps.resize(network.goalCount());
    campaign.deedRisks.resize(network.goalCount());
    for (std::size_t node = 0; node < network.nodes.size(); ++node) {
        const Feature feature = network[node];
        const bool isMoney = currencies.contains(feature.counter());
        campaign.helps[node] = sendsSignal(feature) || !feature.grants().empty() ||
                               (isMoney && feature.rules().value > 0) ||
                               (isSolidBarrier(feature) && hasTrigger(feature) && !network.isFleeting(node));
        bool isRisky = riskyFlags.contains(feature.grants()) ||
                       (sendsSignal(feature) && riskySignals.contains(feature.signal())) ||
                       (isMoney && feature.rules().value < 0);
        for (const ShopItem item : feature.items()) isRisky |= riskyFlags.contains(item.grants());
        campaign.deedRisks[node] = isRisky ? riskOfDeed : 0;
    }
}

/// One game. The first takes all that it can, with the least risk. Later ones are for what is still missed:
/// they go straight for it and gather all help first by turns, and shuffle their risks.
class Player {
public:
    Player(Campaign& campaign, const std::set<std::size_t>& traps, int number)
        : campaign_(campaign),
          network_(campaign.network),
          isDirect_(number % 2 == 1),
          helm_(network_, campaign.worlds),
          pilot_(network_, campaign.layout, helm_),
          purchases_(campaign.spending.purchases),
          deedRisks_(campaign.deedRisks),
          crossingRisks_(network_.nodes.size()) {
        std::minstd_rand dice(static_cast<unsigned>(number) + 1);
        const auto shuffled = [&](int risk) {
            return risk + (number < 2 ? 0 : static_cast<int>(dice() / 8 % 4));
        };
        for (std::size_t node = 0; node < network_.nodes.size(); ++node) {
            crossingRisks_[node] = traps.contains(node)       ? shuffled(riskOfTrap)
                                   : goesOnce(network_[node]) ? riskOfOneRide
                                                              : 0;
            if (deedRisks_[node] > 0) deedRisks_[node] = shuffled(deedRisks_[node]);
        }
    }

    /// Says whether it had anything new, and then adds its steps to the result.
    bool play() {
        for (bool hasGained = true; hasGained && !isSpent();) {
            hasGained = false;
            while (!isSpent() && goForNextGoal(hasGained)) {
            }
            // What failed may work now that more is open, or once the timers have run out.
            bans_ = {};
            noteWhatIsOpen();
            givenUp_.clear();
            failures_.clear();
            if (hasGained && campaign_.longestTimer > 0 && isAnythingNew()) waitOutTimers();
        }
        campaign_.workOfHelms += helm_.work();
        return record();
    }

private:
    bool isSpent() {
        return campaign_.result.isCutShort =
                   campaign_.workOfHelms + helm_.work() + campaign_.navigator.work() > limit::walkthroughWork;
    }

    bool isNew(std::size_t goal) const { return campaign_.result.isMissed[goal] && !helm_.has(goal); }

    std::optional<int> riskOf(std::size_t goal, int riskOfWay) const {
        const auto shop = shopRisks_.find(goal);
        const bool isWanted =
            shop != shopRisks_.end() || isNew(goal) || (campaign_.helps[goal] && !helm_.has(goal));
        if (!isWanted || givenUp_.contains(goal)) return std::nullopt;
        const int risk = deedRisks_[goal] + (shop == shopRisks_.end() ? 0 : shop->second);
        const bool isRepeat =
            !isNew(goal) && (isDirect_ || (!campaign_.result.steps.empty() && risk + riskOfWay > 0));
        return risk + (isRepeat ? riskOfRepeat : 0);
    }

    bool canMake(const Purchase& purchase) const {
        const ShopItem item = purchase.offer->item;
        return helm_.hasFlag(item.needs()) &&
               (network_.gameFills(item.currency()) ||
                helm_.game().counter(item.currency()) / purchase.count >= item.price());
    }

    /// A purchase that is out of its turn may leave too little for another.
    void findShops() {
        shopRisks_.clear();
        for (const Purchase& purchase : purchases_) {
            if (canMake(purchase))
                shopRisks_.try_emplace(purchase.offer->node, &purchase == purchases_.data() ? 0 : riskOfDeed);
        }
    }

    bool isAnythingNew() {
        while (firstNew_ < network_.goalCount() && !isNew(firstNew_)) ++firstNew_;
        return firstNew_ < network_.goalCount();
    }

    Orders ordersFor(int mostTimers) const {
        return {[this](std::size_t goal, int riskOfWay) { return riskOf(goal, riskOfWay); }, crossingRisks_,
                mostTimers};
    }

    /// Says whether there was a course to try.
    bool goForNextGoal(bool& hasGained) {
        if (!isAnythingNew()) return false;
        findShops();
        std::optional<Course> course =
            campaign_.navigator.courseToGoal(helm_, pilot_.place(), ordersFor(1), bans_);
        if (campaign_.longestTimer > 0 && (!course || course->risk % riskOfRepeat > 0))
            course =
                campaign_.navigator.courseToGoal(helm_, pilot_.place(), ordersFor(mostTimersAtOnce), bans_);
        if (!course) return false;
        const std::size_t bans = banCount();
        if (attempt(*course, true) || (hasTurnedBack_ && attempt(*course, false))) {
            hasGained = true;
        } else if (banCount() == bans || ++failures_[course->goal] >= mostFailuresForGoal) {
            givenUp_.insert(course->goal);
        }
        return true;
    }

    std::size_t banCount() const { return bans_.fences.size() + bans_.stands.size() + bans_.calls.size(); }

    /// Follows a course, and then finds a safe place to lie. If either fails, it takes both back.
    bool attempt(const Course& course, bool mayTurnBack) {
        const std::size_t steps = helm_.steps().size();
        const ShipPosition start = pilot_.place();
        std::vector<Purchase> purchases = purchases_;
        hasTurnedBack_ = false;
        const bool hadGoal = helm_.has(course.goal);
        const bool isAtEnd = pilot_.follow(course, bans_);
        if (!isAtEnd) campaign_.result.lastFailures[course.goal] = pilot_.failure();
        // A key may wake the portal that the ship is in.
        const bool isAfloat = isAtEnd || pilot_.failure().kind == StepFailure::Carried;
        const bool hasBought = isAtEnd && buyAt(course.goal);
        if (isAfloat && (hasBought || (!hadGoal && helm_.has(course.goal))) &&
            getSafe(course, isAtEnd && mayTurnBack))
            return true;
        helm_.keepFirst(steps);
        pilot_.setPlace(start);
        purchases_ = std::move(purchases);
        return false;
    }

    bool buyAt(std::size_t shop) {
        const auto purchase = std::ranges::find_if(
            purchases_, [&](const Purchase& each) { return each.offer->node == shop && canMake(each); });
        if (purchase == purchases_.end()) return false;
        const ShopItem item = purchase->offer->item;
        const auto count = static_cast<double>(purchase->count);
        if (network_.gameFills(item.currency()) && item.price() > 0)
            helm_.take({.kind = Step::Earn,
                        .name = std::string(item.currency()),
                        .amount = static_cast<double>(item.price()) * count});
        purchases_.erase(purchase);
        const std::optional<StepFailure> failure = helm_.take(
            {.kind = Step::Buy, .id = network_.idOf(shop), .name = std::string(item.id()), .amount = count});
        if (failure && failure->kind == StepFailure::Carried) pilot_.findPlaceAtSpawn();
        return !failure || failure->kind == StepFailure::Carried;
    }

    /// After a race past a point of no return, the ship first tries to be out again in time.
    bool getSafe(const Course& course, bool mayTurnBack) {
        Navigator& navigator = campaign_.navigator;
        const Orders orders = ordersFor(mostTimersAtOnce);
        std::optional<Course> way;
        if (const auto& race = pilot_.race(); mayTurnBack && race &&
                                              course.risk % riskOfRepeat >= riskOfTrap &&
                                              race->start.part == helm_.part()) {
            way = navigator.courseToSafety(helm_, pilot_.place(), orders, bans_,
                                           campaign_.layout.roomsOn(helm_.part()).roomOf(race->start.index),
                                           (race->end - helm_.now()) * network_.playerOn(helm_.part()).speed);
            hasTurnedBack_ = way.has_value();
        }
        if (!way)
            way = navigator.courseToSafety(helm_, pilot_.place(), orders, bans_, std::nullopt, HUGE_VAL);
        Bans spare;
        if (way && pilot_.follow(*way, hasTurnedBack_ ? spare : bans_)) return true;
        if (way) campaign_.result.lastFailures[course.goal] = pilot_.failure();
        return false;
    }

    /// A gate that was open already gives no event when it becomes open for good.
    void noteWhatIsOpen() {
        for (std::size_t node = 0; node < network_.nodes.size(); ++node) {
            if (isNew(node) && isFence(network_[node]) && helm_.settledPassageOf(node) != Passage::Closed)
                helm_.note(node);
        }
    }

    void waitOutTimers() {
        const std::size_t steps = helm_.steps().size();
        if (helm_.take({.kind = Step::Wait, .amount = campaign_.longestTimer + 1})) helm_.keepFirst(steps);
    }

    bool record() {
        Playthrough& result = campaign_.result;
        bool isFruitful = false;
        for (std::size_t goal = 0; goal < network_.goalCount(); ++goal) {
            if (!result.isMissed[goal] || !helm_.has(goal)) continue;
            result.isMissed[goal] = false;
            isFruitful = true;
        }
        if (!isFruitful) return false;
        std::ranges::copy(helm_.steps(), std::back_inserter(result.steps));
        while (result.steps.back().kind == Step::Wait) result.steps.pop_back();
        return true;
    }

    Campaign& campaign_;
    const Network& network_;
    bool isDirect_;
    Helm helm_;
    Pilot pilot_;
    std::vector<Purchase> purchases_;  ///< The purchases still to make.
    std::vector<int> deedRisks_, crossingRisks_;
    std::map<std::size_t, int> shopRisks_;  ///< For each shop where one can be made now.
    Bans bans_;
    std::set<std::size_t> givenUp_;        ///< Goals that failed too often, or with nothing to ban.
    std::map<std::size_t, int> failures_;  ///< For each goal.
    std::size_t firstNew_ = 0;             ///< No goal before it is new.
    bool hasTurnedBack_ = false;           ///< In the last attempt.
};

}  // namespace

Playthrough playThrough(const Network& network, Layout& layout, const Spending& spending,
                        const std::set<std::size_t>& traps) {
    Campaign campaign{network, layout, spending};
    for (const WorldPart& part : network.parts) campaign.worlds.push_back(worldToPlayIn(*part.world));
    weighGoals(campaign);
    Playthrough& result = campaign.result;
    for (std::size_t goal = 0; goal < network.goalCount(); ++goal)
        result.isMissed.push_back(spending.isAfforded[goal] &&
                                  (network.isCity(goal) || isGoal(network[goal])));
    for (int number = 0, fruitless = 0; fruitless < mostFruitlessGames && !result.isCutShort; ++number) {
        if (std::ranges::none_of(result.isMissed, std::identity())) break;
        fruitless = Player(campaign, traps, number).play() ? 0 : fruitless + 1;
    }
    return std::move(result);
}

}  // namespace baker
