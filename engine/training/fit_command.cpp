#include "training/arguments.hpp"
#include "training/commands.hpp"
#include "training/game_file.hpp"
#include "training/win_model_fit.hpp"

namespace vancura::training {
namespace {

void declare_fit(cxxopts::Options& options) { options.custom_help("FILE..."); }

Result<> run_fit(const cxxopts::ParseResult& parsed, std::ostream& out, std::ostream& /*log*/) {
    Arguments arguments(parsed);
    const auto files = arguments.files("the game files to fit the model to");
    if (!arguments.status()) return arguments.status();
    WinModelFit fit;
    for (const auto& path : files) {
        bool has_cut_games = false;
        const auto read = read_games(path, [&](const GameRecord& game, auto) {
            has_cut_games |= game.is_cut_short;
            fit.add(game);
        });
        if (!read) return read.error();
        // Leaving them out would not do: the games that end before their cut are the decisive ones.
        if (has_cut_games)
            return Error{quote(path.string()) + " holds games without a result; play them with --cut 0"};
    }
    if (fit.positions() == 0) return Error{"the files hold no position to fit the model to"};
    const search::WinModel model = fit.solve();
    out << "positions " << fit.positions() << "\nmidpoint " << model.midpoint[0] << ' ' << model.midpoint[1]
        << "\nspread " << model.spread[0] << ' ' << model.spread[1] << "\nlog loss " << fit.surprise(model)
        << ", against " << fit.surprise(search::win_model) << " for the engine's model\n";
    return {};
}

}  // namespace

constinit const Command fit_command{"fit", "Fits the model of win, draw and loss chances to viriformat files",
                                    declare_fit, run_fit};

}  // namespace vancura::training
