vancura_library(vancura_support support Threads::Threads)
if(WIN32)
  target_compile_definitions(vancura_support PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
  target_link_libraries(vancura_support PRIVATE ntdll)
endif()
target_include_directories(vancura_support PUBLIC "${PROJECT_SOURCE_DIR}/engine" "${PROJECT_SOURCE_DIR}")

vancura_library(vancura_chess chess vancura_support)
vancura_library(vancura_game game vancura_chess)

set(embedded_network "${CMAKE_CURRENT_BINARY_DIR}/embedded_network.cpp")
add_custom_command(OUTPUT "${embedded_network}" DEPENDS "${VANCURA_NETWORK}" nnue/embed.cmake VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DINPUT=${VANCURA_NETWORK}" "-DOUTPUT=${embedded_network}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/nnue/embed.cmake")
set_source_files_properties("${embedded_network}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
vancura_library(vancura_nnue nnue vancura_chess)
target_sources(vancura_nnue PRIVATE "${embedded_network}")

vancura_library(vancura_knowledge knowledge vancura_chess)
include(knowledge/fathom.cmake)

vancura_library(vancura_search "search;search/tree;search/memory;search/driver"
  vancura_nnue vancura_game vancura_knowledge)
vancura_hot_library(vancura_search)
vancura_library(vancura_engine ".;openings" vancura_search)

vancura_library(vancura_training training vancura_engine cxxopts::cxxopts)
# Lets square roots be vectorised.
target_compile_options(vancura_training PRIVATE -fno-math-errno)
vancura_program(vancura-train training/main.cpp vancura_training)

add_executable(vancura-find-magics chess/tools/find_magics.cpp)
target_link_libraries(vancura-find-magics PRIVATE vancura_support)
