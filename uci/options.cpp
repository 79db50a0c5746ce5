#include "uci/options.hpp"

#include "search/parameters.hpp"
#include "support/numbers.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"

namespace vancura::uci {

Options::Options(Engine& engine, Output& output) : engine_(engine) {
    Settings& settings = engine.settings;
    const auto assign = [](auto& field) {
        return [&field](int value) {
            return field = std::remove_reference_t<decltype(field)>(value), Result<>();
        };
    };
    spin("Hash", Engine::default_hash_megabytes, 1, Engine::most_hash_megabytes,
         [&](int size) { return engine.set_hash(size); });
    options_.push_back(
        {"Clear Hash", "button", [&](const std::string&) { return engine.new_game(), Result<>(); }});
    spin("Threads", 1, 1, max_threads, [&](int count) {
        auto changed = engine.set_threads(count);
        if (changed) threads_ = count;
        return changed;
    });
    check("Ponder", ponder_);
    spin("MultiPV", settings.multi_pv, 1, 256);
    spin("Move Overhead", static_cast<int>(settings.move_overhead.count()), 0, 10'000,
         assign(settings.move_overhead));
    check("UCI_Chess960", chess960_);
    check("UCI_ShowWDL", style_.show_chances);
    check("UCI_AnalyseMode", settings.analysing);
    spin("Contempt", settings.contempt, -100, 100);

    check("UCI_LimitStrength", limit_strength_);
    spin("UCI_Elo", elo_, human::least_elo, human::most_elo);
    spin("Skill Level", skill_level_, 0, human::most_skill_level);
    spin("Seed", 0, 0, std::numeric_limits<int>::max(), assign(settings.seed));
    check("Human Pace", settings.human_pace);

    check("OwnBook", settings.use_book);
    path("BookFile", [&](const std::string& file) {
        names_book_ = !file.empty();
        return engine.set_book(to_path(file));
    });
    check("Best Book Move", settings.best_book_move);
    spin("Book Depth", settings.book_moves, 1, 255);

    path("SyzygyPath", [&](const std::string& folders) { return engine.set_tablebases(folders); });
    spin("SyzygyProbeLimit", settings.tablebase_men, 0, 7);
    check("Syzygy50MoveRule", settings.tablebase_fifty_move_rule);

    path("EvalFile", [&](const std::string& file) { return engine.set_network(to_path(file)); });
    path("HumanFile", [&](const std::string& file) { return engine.set_human_model(to_path(file)); });
    path("Debug Log File", [&](const std::string& file) { return output.set_log(to_path(file)); });

    for (std::size_t index = 0; search::tuned::are_variable && index < search::tuned::count; ++index) {
        const search::tuned::Parameter& parameter = search::tuned::parameters[index];
        spin(std::string(parameter.name), settings.parameters[index], parameter.least, parameter.most);
    }
}

std::string Options::describe() const {
    std::string lines;
    for (const Option& option : options_)
        lines += "option name " + option.name + " type " + option.type + '\n';
    return lines;
}

Result<> Options::set(const SetOption& request) {
    const auto option = std::ranges::find_if(
        options_, [&](const Option& offered) { return equal_ignoring_case(offered.name, request.name); });
    if (option == options_.end()) return Error{"there is no option " + quote(request.name)};
    auto result = option->set(request.value.value_or(""));
    style_.variant = chess960_ ? Variant::Chess960 : Variant::Standard;
    engine_.settings.elo = chosen_elo();
    return result;
}

std::optional<int> Options::chosen_elo() const {
    return limit_strength_ ? elo_ : human::limit_of_skill_level(skill_level_);
}

void Options::spin(const std::string& name, int initial, int least, int most,
                   const std::function<Result<>(int)>& set) {
    using std::to_string;
    const std::string type =
        "spin default " + to_string(initial) + " min " + to_string(least) + " max " + to_string(most);
    options_.push_back({name, type, [=](const std::string& text) -> Result<> {
                            const auto value = parse_in_range(name, text, least, most);
                            return value ? set(*value) : value.error();
                        }});
}

void Options::spin(const std::string& name, int& field, int least, int most) {
    spin(name, field, least, most, [&field](int value) { return field = value, Result<>(); });
}

void Options::check(const std::string& name, bool& field) {
    options_.push_back({name, field ? "check default true" : "check default false",
                        [name, &field](const std::string& text) -> Result<> {
                            const std::string word = to_lower(text);
                            if (word != "true" && word != "false")
                                return Error{name + " must be true or false, not " + quote(text)};
                            field = word == "true";
                            return {};
                        }});
}

void Options::path(const std::string& name, const std::function<Result<>(const std::string&)>& set) {
    options_.push_back({name, "string default <empty>", [set](std::string text) {
                            // Windows' "Copy as path" adds the quotes.
                            if (text.size() >= 2 && text.starts_with('"') && text.ends_with('"'))
                                text = text.substr(1, text.size() - 2);
                            return set(text == "<empty>" ? "" : text);
                        }});
}

}  // namespace vancura::uci
