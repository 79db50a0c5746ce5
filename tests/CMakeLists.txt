# Tests gain nothing from being optimised as hard as the engine, and would build far more slowly.
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)

if(VANCURA_FUZZERS)
  add_subdirectory(fuzz)
endif()
if(NOT VANCURA_TESTS)
  return()
endif()

add_compile_options(-O0)

find_package(Catch2 REQUIRED)
# Catch2 2 may come with its main compiled, but for the system's own standard library.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version VANCURA_HAS_LIBCXX)
if(TARGET Catch2::Catch2WithMain AND (Catch2_VERSION VERSION_GREATER_EQUAL 3 OR NOT VANCURA_HAS_LIBCXX))
  add_library(vancura_catch INTERFACE)
  target_link_libraries(vancura_catch INTERFACE Catch2::Catch2WithMain)
else()
  add_library(vancura_catch STATIC helpers/catch_main.cpp)
  target_include_directories(vancura_catch PRIVATE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/engine")
  target_link_libraries(vancura_catch PUBLIC Catch2::Catch2)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# One program holds all the tests. It is compiled as three units, since the headers are most of each unit's cost.
file(GLOB cases CONFIGURE_DEPENDS "*/*_test.cpp")
foreach(source IN LISTS cases)
  if(source MATCHES "/(support|chess|game|perft)/[^/]*$")
    set(unit rules)
  elseif(source MATCHES "/training/[^/]*$")
    set(unit training)
  else()
    set(unit engine)
  endif()
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${unit})
endforeach()
add_executable(vancura-tests ${cases})
set_target_properties(vancura-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_link_libraries(vancura-tests PRIVATE
  vancura_catch vancura_console vancura_perft_cli vancura_training vancura_uci)
add_test(NAME unit COMMAND vancura-tests)
# Too long to run again under each sanitizer.
add_test(NAME slow COMMAND vancura-tests "[slow]")

add_executable(perft-stand-in perft/stand_in/main.cpp)
target_link_libraries(perft-stand-in PRIVATE vancura_chess)
target_compile_options(perft-stand-in PRIVATE -O1)  # its counting is most of the time that its tests take
add_dependencies(vancura-tests perft-stand-in)
target_compile_definitions(vancura-tests PRIVATE VANCURA_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(vancura-tests PRIVATE VANCURA_STAND_IN="$<TARGET_FILE:perft-stand-in>")

add_executable(knowledge-probe process/knowledge_probe.cpp)
target_link_libraries(knowledge-probe PRIVATE vancura_knowledge)

add_executable(book-draws-against-tables process/book_draws_against_tables.cpp)
target_link_libraries(book-draws-against-tables PRIVATE vancura_knowledge)
target_compile_options(book-draws-against-tables PRIVATE -O1)

add_executable(rewrite-pgn process/rewrite_pgn.cpp)
target_link_libraries(rewrite-pgn PRIVATE vancura_game)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
set(process "${CMAKE_CURRENT_SOURCE_DIR}/process")
add_test(NAME include-direction COMMAND Python3::Interpreter "${process}/include_direction.py")
add_test(NAME stress COMMAND Python3::Interpreter "${process}/stress.py" $<TARGET_FILE:vancura>)
if(UNIX)
  add_test(NAME play COMMAND Python3::Interpreter "${process}/play_test.py" $<TARGET_FILE:vancura>)
endif()
add_test(NAME scripts COMMAND Python3::Interpreter "${process}/scripts_test.py")
add_test(NAME match COMMAND Python3::Interpreter "${process}/match_test.py")
add_test(NAME surroundings COMMAND Python3::Interpreter "${process}/surroundings_test.py")
set_tests_properties(scripts match surroundings PROPERTIES ENVIRONMENT "VANCURA_BUILD=${PROJECT_BINARY_DIR}")
