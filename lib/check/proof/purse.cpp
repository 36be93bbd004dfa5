#include "check/proof/purse.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "base/limits.hpp"
#include "base/wording.hpp"

namespace baker {
namespace {

/// The most trades in a row, as from coins to gems to tokens, and the most of one item bought at a time.
constexpr int longestTrade = 4;
constexpr double mostOfOneItem = 10'000;

/// A player who buys only what it is told to.
class Purse {
public:
    Purse(const Network& network, const Progress& progress)
        : network_(network),
          progress_(progress),
          known_(progress.logic),
          traded_(progress.counters.size()),
          isSale_(progress.logic.factCount()) {
        for (const Offer& offer : progress.offers) {
            isSale_[offer.sold] = true;
            const ShopItem item = offer.item;
            if (item.value() > 0 && !item.counter().empty()) trades_[item.counter()].push_back(&offer);
        }
        progress.begin(known_);
        goOn();
    }

    const Knowledge& known() const { return known_; }
    const std::vector<Purchase>& purchases() const { return purchases_; }
    /// How much work it has done, ever.
    std::size_t steps() const { return steps_ + known_.steps(); }

    double balance(std::string_view currency) const {
        if (network_.gameFills(currency)) return HUGE_VAL;
        const std::size_t counter = progress_.counters.at(currency);
        return known_.income(counter) + traded_[counter];
    }

    /// Makes any trades that it takes to pay. Changes nothing where it cannot.
    bool buy(Purchase purchase, int depth = 0) {
        ++steps_;
        const ShopItem item = purchase.offer->item;
        const std::size_t before = purchases_.size();
        if (!raise(item.currency(), static_cast<double>(item.price()) * static_cast<double>(purchase.count),
                   depth)) {
            undoTo(before);
            return false;
        }
        pay(purchase);
        return true;
    }

    /// With the money in hand.
    void pay(Purchase purchase) {
        marks_.push_back(known_.facts().size());
        purchases_.push_back(purchase);
        account(purchase, 1);
        if (const std::string_view flag = purchase.offer->item.grants(); !flag.empty())
            known_.add(progress_.flags.at(flag));
        goOn();
    }

    void undoTo(std::size_t purchaseCount) {
        for (; purchases_.size() > purchaseCount; purchases_.pop_back(), marks_.pop_back()) {
            account(purchases_.back(), -1);
            known_.keepFirst(marks_.back());
        }
    }

private:
    void goOn() {
        known_.derive([&](Fact fact) { return !isSale_[fact]; });
    }

    void account(Purchase purchase, double sign) {
        const ShopItem item = purchase.offer->item;
        for (const auto& [name, change] :
             {std::pair(item.currency(), -item.price()), {item.counter(), item.value()}}) {
            if (const auto counter = progress_.counters.find(name); counter != progress_.counters.end())
                traded_[counter->second] +=
                    sign * static_cast<double>(change) * static_cast<double>(purchase.count);
        }
    }

    bool raise(std::string_view currency, double amount, int depth) {
        if (amount == 0) return true;
        const auto trades = trades_.find(currency);
        for (std::size_t i = 0; balance(currency) < amount; ++i) {
            if (depth == longestTrade || trades == trades_.end() || i == trades->second.size()) return false;
            const Offer* trade = trades->second[i];
            const ShopItem item = trade->item;
            const double count =
                item.isOnce() ? 1
                              : std::ceil((amount - balance(currency)) / static_cast<double>(item.value()));
            const bool isGone = item.isOnce() && std::ranges::count(purchases_, trade, &Purchase::offer) > 0;
            if (known_.has(trade->shown) && !isGone && count <= mostOfOneItem &&
                steps() <= limit::spendingSteps)
                buy({trade, static_cast<std::int64_t>(count)}, depth + 1);
        }
        return true;
    }

    const Network& network_;
    const Progress& progress_;
    Knowledge known_;
    std::vector<double> traded_;  ///< For each counter, what purchases have added to it.
    std::vector<bool> isSale_;    ///< For each fact.
    NameMap<std::vector<const Offer*>> trades_;
    std::vector<Purchase> purchases_;
    std::vector<std::size_t> marks_;  ///< For each purchase, how many facts held before it.
    std::size_t steps_ = 0;
};

/// A depth-first search over the orders in which keys can be bought.
class PurchasePlanner {
public:
    PurchasePlanner(Network& network, const Progress& progress, const Knowledge& known)
        : network_(network), progress_(progress), purse_(network, progress) {
        for (const Offer& offer : progress.offers) {
            if (known.has(offer.sold)) (isKey(offer) ? keys_ : wares_).push_back(&offer);
        }
        std::ranges::stable_sort(keys_, {}, [](const Offer* offer) { return offer->item.price(); });
    }

    Spending plan() {
        search(std::vector<bool>(keys_.size()));
        purse_.undoTo(0);
        for (const Purchase purchase : best_) {
            forgetAffordableWares();
            purse_.pay(purchase);
        }
        forgetAffordableWares();
        for (const Offer* offer : keysOnShow()) report(*offer);
        for (const Offer* offer : wares_) {
            if (purse_.known().has(offer->shown)) report(*offer);
        }
        Spending spending{best_};
        for (const Fact goal : progress_.goals) spending.isAfforded.push_back(purse_.known().has(goal));
        return spending;
    }

private:
    bool isKey(const Offer& offer) const {
        bool isNeeded = false;
        if (!offer.item.grants().empty())
            progress_.logic.forEachUse(flagOf(offer), [&](const Rule& /*rule*/) { isNeeded = true; });
        return isNeeded;
    }
    Fact flagOf(const Offer& key) const { return progress_.flags.at(key.item.grants()); }

    std::vector<const Offer*> keysOnShow() {
        std::vector<const Offer*> keys;
        std::ranges::copy_if(keys_, std::back_inserter(keys), [&](const Offer* key) {
            return purse_.known().has(key->shown) && !purse_.known().has(flagOf(*key));
        });
        steps_ += keys_.size();
        return keys;
    }

    /// Says whether every key is had. `bought` has a mark for each of `keys_`.
    bool search(const std::vector<bool>& bought) {
        const std::vector<const Offer*> keys = keysOnShow();
        const std::size_t before = purse_.purchases().size();
        bool isStuck = true;
        for (const Offer* key : keys) {
            // Past the limit, only the first line of play is followed to its end.
            if (!isStuck && steps_ + purse_.steps() > limit::spendingSteps) break;
            std::vector<bool> next = bought;
            next[static_cast<std::size_t>(std::ranges::find(keys_, key) - keys_.begin())] = true;
            if (tried_.contains(next) || !purse_.buy({key})) continue;
            tried_.insert(next);
            if (search(next)) return true;
            purse_.undoTo(before);
            isStuck = false;
        }
        if (keys.empty() || purse_.known().facts().size() > bestFacts_) {
            bestFacts_ = purse_.known().facts().size();
            best_ = purse_.purchases();
        }
        return keys.empty();
    }

    void forgetAffordableWares() {
        std::erase_if(wares_, [&](const Offer* ware) {
            const std::size_t before = purse_.purchases().size();
            const bool isAffordable =
                purse_.known().has(ware->shown) &&
                (std::ranges::count(best_, ware, &Purchase::offer) > 0 || purse_.buy({ware}));
            purse_.undoTo(before);
            return isAffordable;
        });
    }

    void report(const Offer& offer) {
        const ShopItem item = offer.item;
        std::vector<std::string> bought;
        for (const Purchase& purchase : best_) {
            if (landbake::isSameName(purchase.offer->item.currency(), item.currency()))
                bought.emplace_back(purchase.offer->item.id());
        }
        network_.report(
            offer.node,
            {code::unaffordable,
             {network_.pointerTo(offer.node, itemPrefix(offer.itemIndex) + "price")},
             fmt::format("no order of purchases was found that pays for {} from {}: it costs {} \"{}\", and "
                         "{:.0f} can be had{}",
                         item.id(), network_[offer.node].id(), item.price(), item.currency(),
                         purse_.balance(item.currency()),
                         bought.empty() ? "" : " after buying " + listed(bought, 5)),
             R"(lower a price, or add pickups; if the game gives this currency too, list it in settings.gameCounters)"});
    }

    Network& network_;
    const Progress& progress_;
    Purse purse_;
    std::vector<const Offer*> keys_;  ///< Each grants a flag that is needed. The cheapest is first.
    std::vector<const Offer*>
        wares_;  ///< The rest. Each must be affordable at some time, but none is bought.
    std::unordered_set<std::vector<bool>> tried_;
    std::vector<Purchase> best_;
    std::size_t bestFacts_ = 0, steps_ = 0;
};

}  // namespace

Spending planSpending(Network& network, const Progress& progress, const Knowledge& known) {
    return PurchasePlanner(network, progress, known).plan();
}

}  // namespace baker
