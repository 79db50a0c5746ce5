#include "review/roster.hpp"

#include "review/wording.hpp"

namespace vancura::review {

void Roster::add(const GameReview& review) {
    for (const Color side : all<Color>) {
        const std::string name = player_name(review.record, side);
        if (name.empty()) continue;
        auto entry = std::ranges::find(entries_, name, &Entry::name);
        if (entry == entries_.end()) {
            if (entries_.size() == most_names)
                entries_.erase(
                    std::ranges::min_element(entries_, {}, [](const Entry& one) { return one.total.games; }));
            entry = entries_.insert(entries_.end(), {name, {}});
        }
        entry->total += review.performance(side);
        if (side == Black && name == player_name(review.record, White)) --entry->total.games;
    }
}

const Performance* Roster::find(std::string_view name) const {
    const auto entry = std::ranges::find(entries_, name, &Entry::name);
    return entry != entries_.end() && entry->total.games > 1 ? &entry->total : nullptr;
}

std::vector<Roster::Entry> Roster::regulars() const {
    std::vector<Entry> found = entries_;
    std::erase_if(found, [](const Entry& entry) { return entry.total.games < 2; });
    std::ranges::stable_sort(found, std::greater{}, [](const Entry& entry) { return entry.total.games; });
    return found;
}

}  // namespace vancura::review
