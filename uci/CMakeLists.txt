vancura_library(vancura_uci . vancura_engine vancura_perft)
vancura_cold_library(vancura_uci)
add_subdirectory(console)

vancura_program(vancura main.cpp vancura_uci vancura_console cxxopts::cxxopts)
