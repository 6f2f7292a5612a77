find_package(nlohmann_json REQUIRED)

# The slow twins and the samples, which the benchmark uses too.
file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(addend_test_support STATIC ${sources})
addend_compile_by_folder(addend_test_support)
target_include_directories(addend_test_support PUBLIC .)
target_link_libraries(addend_test_support PUBLIC addend::addend nlohmann_json::nlohmann_json)
target_compile_options(addend_test_support PRIVATE -O1)
if(NOT ADDEND_TESTS)
  return()
endif()

find_package(GTest REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
add_executable(addend_tests ${sources})
addend_compile_by_folder(addend_tests input_test.cpp)
target_link_libraries(addend_tests PRIVATE addend_test_support GTest::gmock GTest::gtest_main)
# The tests' own code is slow to optimise or instrument, and quick to run.
target_compile_options(addend_tests PRIVATE -O0 -g0 -fno-sanitize=all)
add_test(NAME engine COMMAND addend_tests)
