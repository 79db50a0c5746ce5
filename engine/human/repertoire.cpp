#include "human/repertoire.hpp"

#include <numeric>

#include "knowledge/book.hpp"

namespace vancura::human {

std::uint32_t Repertoire::key_of(const Position& position) {
    return static_cast<std::uint32_t>(knowledge::polyglot_key(position, position.en_passant()));
}

Repertoire::Shares Repertoire::shares_of(int rating) {
    constexpr float step = ratings[1] - ratings[0];
    rating = std::clamp(rating, ratings.front(), ratings.back());
    Shares shares{};
    for (std::size_t i = 0; i < shares.size(); ++i)
        shares[i] = std::max(1 - static_cast<float>(std::abs(rating - ratings[i])) / step, 0.0F);
    return shares;
}

void Repertoire::apply(const Scene& scene, int rating, std::span<float> chances) const {
    // What the chances that come in are worth.
    constexpr float games_of_intuition = 24;
    const Shares shares = shares_of(rating);
    float total = 1;
    // Clang 14 cannot compile `ranges::equal_range` from GCC's library.
    const auto key = key_of(scene.position);
    const std::span known(std::ranges::lower_bound(entries, key, {}, &Entry::key),
                          std::ranges::upper_bound(entries, key, {}, &Entry::key));
    for (const Entry& entry : known) {
        const auto glance = std::ranges::find(scene.glances, entry.move, &Glance::move);
        if (glance == scene.glances.end()) continue;
        const float weight = std::inner_product(shares.begin(), shares.end(), entry.games.begin(), 0.0F) / 4 /
                             games_of_intuition;
        chances[glance - scene.glances.begin()] += weight;
        total += weight;
    }
    for (float& chance : chances) chance /= total;
}

}  // namespace vancura::human
