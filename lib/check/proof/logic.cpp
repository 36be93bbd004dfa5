#include "check/proof/logic.hpp"

#include <algorithm>

namespace baker {

Fact Logic::newFacts(std::size_t count) {
    const std::size_t first = uses_.size();
    uses_.resize(first + count);
    causes_.resize(first + count);
    incomes_.resize(first + count);
    return static_cast<Fact>(first);
}

std::size_t Logic::newCounter() {
    thresholds_.emplace_back();
    return thresholds_.size() - 1;
}

void Logic::add(Rule rule) {
    causes_[rule.head].push_back(rules_.size());
    uses_[rule.where].push_back(rules_.size());
    for (const Fact need : rule.needs) uses_[need].push_back(rules_.size());
    rules_.push_back(std::move(rule));
}

Knowledge::Knowledge(const Logic& logic)
    : logic_(&logic), places_(logic.factCount(), absent), incomes_(logic.thresholds_.size(), {0.0}) {}

bool Knowledge::hasAll(const std::vector<Fact>& facts) const {
    return std::ranges::all_of(facts, [&](Fact fact) { return has(fact); });
}

void Knowledge::add(Fact fact) {
    if (has(fact)) return;
    places_[fact] = static_cast<std::uint32_t>(facts_.size());
    facts_.push_back(fact);
}

void Knowledge::keepFirst(std::size_t count) {
    for (; followed_ > count; --followed_) {
        const Logic::Income income = logic_->incomes_[facts_[followed_ - 1]];
        if (income.amount > 0) incomes_[income.counter].pop_back();
    }
    for (; facts_.size() > count; facts_.pop_back()) places_[facts_.back()] = absent;
}

bool Knowledge::derive(const Test& accepts, const Test& isGoal) {
    for (std::size_t tested = followed_; followed_ < facts_.size();) {
        for (; isGoal && tested < facts_.size(); ++tested) {
            if (isGoal(facts_[tested])) return true;
        }
        follow(facts_[followed_++], accepts);
    }
    return false;
}

void Knowledge::follow(Fact fact, const Test& accepts) {
    const auto offer = [&](Fact head) {
        if (!accepts || accepts(head)) add(head);
    };
    logic_->forEachUse(fact, [&](const Rule& rule) {
        ++steps_;
        if (!has(rule.head) && has(rule.where) && hasAll(rule.needs)) offer(rule.head);
    });
    const auto [counter, amount] = logic_->incomes_[fact];
    if (amount <= 0) return;
    const std::multimap<double, Fact>& thresholds = logic_->thresholds_[counter];
    auto next = thresholds.upper_bound(income(counter));
    incomes_[counter].push_back(income(counter) + amount);
    for (; next != thresholds.end() && next->first <= income(counter); ++next) offer(next->second);
}

}  // namespace baker
