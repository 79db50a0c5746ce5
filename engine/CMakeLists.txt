vancura_library(vancura_support support Threads::Threads)
if(WIN32)
  target_compile_definitions(vancura_support PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
  target_link_libraries(vancura_support PRIVATE ntdll)
endif()
target_include_directories(vancura_support PUBLIC "${PROJECT_SOURCE_DIR}/engine" "${PROJECT_SOURCE_DIR}")

vancura_library(vancura_chess chess vancura_support)
vancura_library(vancura_game game vancura_chess)

# Gives a library a function that returns the bytes of a file.
function(vancura_embed library file namespace function)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${library}_embedded.cpp")
  set(script "${CMAKE_CURRENT_SOURCE_DIR}/support/embed.cmake")
  add_custom_command(OUTPUT "${source}" DEPENDS "${file}" "${script}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${source}" -DNAMESPACE=${namespace} -DFUNCTION=${function}
            -P "${script}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${library} PRIVATE "${source}")
endfunction()

vancura_library(vancura_nnue nnue vancura_chess)
vancura_embed(vancura_nnue "${VANCURA_NETWORK}" nnue embedded_network_file)

vancura_library(vancura_knowledge knowledge vancura_chess)
include(knowledge/fathom.cmake)

vancura_library(vancura_search "search;search/tree;search/memory;search/driver"
  vancura_nnue vancura_game vancura_knowledge)
vancura_hot_library(vancura_search)
# GCC would pack a node's neighbouring fields into vectors, which costs more than it saves.
target_compile_options(vancura_search PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
vancura_library(vancura_human human vancura_search)
vancura_embed(vancura_human "${CMAKE_CURRENT_SOURCE_DIR}/human/default.human" human embedded_model_file)
vancura_library(vancura_review review vancura_human)
vancura_cold_library(vancura_review)
vancura_library(vancura_engine ".;openings" vancura_review)
vancura_cold_library(vancura_engine)

vancura_library(vancura_training "training;training/human;training/tuning" vancura_engine cxxopts::cxxopts)
# Lets square roots be vectorised.
target_compile_options(vancura_training PRIVATE -fno-math-errno)
vancura_program(vancura-train training/main.cpp vancura_training)

add_executable(vancura-find-magics chess/tools/find_magics.cpp)
target_link_libraries(vancura-find-magics PRIVATE vancura_support)
