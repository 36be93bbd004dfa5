// Facts that follow from facts, by forward chaining.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

namespace baker {

using Fact = std::uint32_t;

/// `head` holds once the player is `where`, and has all that it `needs`.
struct Rule {
    Fact head = 0, where = 0;
    std::vector<Fact> needs;
};

class Logic {
public:
    /// What a fact adds to a counter.
    struct Income {
        std::size_t counter = 0;
        double amount = 0;
    };

    /// The first of `count` in a row.
    Fact newFacts(std::size_t count = 1);
    std::size_t newCounter();
    void add(Rule rule);
    void addIncome(Fact fact, Income income) { incomes_[fact] = income; }
    /// The fact holds once this much has come in. Nothing is ever spent.
    void addThreshold(Fact fact, Income income) { thresholds_[income.counter].emplace(income.amount, fact); }

    std::size_t factCount() const { return uses_.size(); }

    /// Calls `visit(rule)` for each that has the fact among its premises.
    template <class Visit>
    void forEachUse(Fact fact, const Visit& visit) const {
        for (const std::size_t rule : uses_[fact]) visit(rules_[rule]);
    }
    /// Calls `visit(rule)` for each that has the fact as its head.
    template <class Visit>
    void forEachCause(Fact fact, const Visit& visit) const {
        for (const std::size_t rule : causes_[fact]) visit(rules_[rule]);
    }

private:
    friend class Knowledge;

    std::vector<Rule> rules_;
    std::vector<std::vector<std::size_t>> uses_, causes_;
    std::vector<Income> incomes_;                          ///< For each fact.
    std::vector<std::multimap<double, Fact>> thresholds_;  ///< For each counter.
};

/// A growing set of facts. Taking some back costs no more than adding them did.
class Knowledge {
public:
    using Test = std::function<bool(Fact)>;

    explicit Knowledge(const Logic& logic);

    bool has(Fact fact) const { return places_[fact] != absent; }
    bool hasAll(const std::vector<Fact>& facts) const;
    /// In the order that they were added.
    const std::vector<Fact>& facts() const { return facts_; }
    /// A fact's place in `facts()`.
    std::size_t placeOf(Fact fact) const { return places_[fact]; }
    double income(std::size_t counter) const { return incomes_[counter].back(); }
    /// How many rules it has tried, ever.
    std::size_t steps() const { return steps_; }

    void add(Fact fact);
    /// Goes back to a time when it had this many facts, and had derived all that follows from them.
    void keepFirst(std::size_t count);
    /// Adds what follows and is accepted, until no more does or it comes to a goal. Says whether it has. A
    /// test that is left out accepts every fact, or has no goal.
    bool derive(const Test& accepts = {}, const Test& isGoal = {});

private:
    static constexpr std::uint32_t absent = UINT32_MAX;

    void follow(Fact fact, const Test& accepts);

    const Logic* logic_;
    std::vector<std::uint32_t> places_;
    std::vector<Fact> facts_;
    std::vector<std::vector<double>> incomes_;  ///< For each counter, every sum that it has had.
    std::size_t followed_ = 0, steps_ = 0;
};

}  // namespace baker
