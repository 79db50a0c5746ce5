#include "training/tuning/tuning_file.hpp"

#include <iomanip>

#include "support/files.hpp"
#include "support/numbers.hpp"
#include "support/text_reader.hpp"

namespace vancura::training {
namespace {

constexpr std::string_view tuning_heading = "vancura-tuning";

Result<> read_heading(const std::vector<std::string_view>& words) {
    if (words.size() != 2 || words[0] != tuning_heading) return Error{"this is not a tuning file"};
    if (words[1] != "1") return Error{"version " + quote(words[1]) + " is not one that this program reads"};
    return {};
}

Result<> read_entry(const std::vector<std::string_view>& words, SavedTuning& saved) {
    if (words.size() != 2) return Error{"a name and a number were expected"};
    if (words[0] == "pairs") {
        const auto pairs = parse_in_range<std::uint64_t>("pairs", words[1], 0, 1'000'000'000'000);
        if (!pairs) return pairs.error();
        saved.tuning.pairs = *pairs;
        return {};
    }
    using search::tuned::parameters;
    const auto* const known = std::ranges::find(parameters, words[0], &search::tuned::Parameter::name);
    if (known == parameters.end()) {
        saved.foreign_lines.append(words[0]).append(" ").append(words[1]).append("\n");
        return {};
    }
    const auto value = parse_in_range<double>(words[0], words[1], known->least, known->most);
    if (!value) return value.error();
    saved.tuning.estimates[known - parameters.begin()] = *value;
    return {};
}

}  // namespace

Result<SavedTuning> load_tuning(const std::filesystem::path& path) {
    const auto contents = read_file(path, 1 << 18);
    if (!contents) return contents.error();
    std::istringstream stream(*contents);
    TextReader reader(stream);
    SavedTuning saved;
    bool has_heading = false;
    while (const auto line = reader.next()) {
        const auto words = split_words(line->text);
        if (words.empty()) continue;
        const auto read = std::exchange(has_heading, true) ? read_entry(words, saved) : read_heading(words);
        if (!read) {
            return Error{quote(path.string()) + ", line " + std::to_string(line->number) + ": " +
                         read.error().message};
        }
    }
    if (!reader.status()) return Error{quote(path.string()) + ": " + reader.status().error().message};
    if (!has_heading) return Error{quote(path.string()) + " is empty"};
    return saved;
}

Result<> save_tuning(const std::filesystem::path& path, const SavedTuning& saved) {
    std::ostringstream text;
    text << tuning_heading << " 1\npairs " << saved.tuning.pairs << '\n'
         << std::fixed << std::setprecision(4);
    for (std::size_t index = 0; index < search::tuned::count; ++index)
        text << search::tuned::parameters[index].name << ' ' << saved.tuning.estimates[index] << '\n';
    return write_file_atomically(path, text.str() + saved.foreign_lines);
}

}  // namespace vancura::training
