#pragma once

#include <filesystem>
#include <memory>

#include "human/pace.hpp"
#include "human/policy.hpp"
#include "human/repertoire.hpp"

namespace vancura::human {

/// All that has been learnt from people's games.
struct Model {
    static constexpr std::size_t most_repertoire_entries = 50'000;

    Policy policy{};
    Repertoire repertoire;
    Pace pace;
};

using SharedModel = std::shared_ptr<const Model>;

/// The file of docs/human-model.md, in which the policy's weights are rounded to a byte each.
std::string encode(const Model& model);
Result<SharedModel> decode_model(std::string_view bytes);

/// Throws if it is unusable, which only a faulty build can cause.
SharedModel embedded_model();
Result<SharedModel> load_model(const std::filesystem::path& path);
/// Refuses a file that is there and is not a model, since that is a slip on the command line.
Result<> check_replaceable(const std::filesystem::path& path);

std::string_view embedded_model_file();

}  // namespace vancura::human
