vancura_library(vancura_perft . vancura_game)
vancura_hot_library(vancura_perft)
vancura_library(vancura_perft_hunt hunt vancura_perft)
vancura_library(vancura_perft_units units vancura_perft)

vancura_library(vancura_perft_cli cli vancura_perft_hunt vancura_perft_units)
target_link_libraries(vancura_perft_cli PRIVATE cxxopts::cxxopts)

vancura_program(vancura-perft cli/main.cpp vancura_perft_cli)
