#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "nnue/network.hpp"

// The network file; docs/network.md gives its format.

namespace vancura::nnue {

/// The length of a file of the largest shape.
std::size_t largest_network_file();

std::string encode(const Weights& weights);
Result<Weights> decode(std::string_view bytes);

/// An empty path means the embedded network. The error names the file and its fault.
Result<Weights> load_weights(const std::filesystem::path& path);
Result<SharedNetwork> load_network(const std::filesystem::path& path);

/// Whether the file starts as a network does.
bool is_network_file(const std::filesystem::path& path);

/// Fails if the path holds anything but a network, so that a slip of the hand costs no games.
Result<> check_replaceable(const std::filesystem::path& path);
Result<> save_weights(const std::filesystem::path& path, const Weights& weights);

/// The network file that the build compiled in.
std::string_view embedded_network_file();

}  // namespace vancura::nnue
