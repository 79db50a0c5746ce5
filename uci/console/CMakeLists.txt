vancura_library(vancura_console . vancura_engine vancura_game)
vancura_cold_library(vancura_console)
target_link_libraries(vancura_console PRIVATE cxxopts::cxxopts)
