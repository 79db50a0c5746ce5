#include "human/policy.hpp"

namespace vancura::human {

std::vector<float> first_impression(const Policy& policy, const Features& features, int rating) {
    PolicyPass pass;
    pass.run(policy, features, rating);
    return std::move(pass.chances);
}

}  // namespace vancura::human
