find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS engine/*.cpp support/*.cpp)
add_executable(addend_tests ${sources})
target_include_directories(addend_tests PRIVATE .)
target_link_libraries(addend_tests PRIVATE addend::addend GTest::gmock GTest::gtest_main rapidcheck)
# The tests' own code is slow to optimise and quick to run.
target_compile_options(addend_tests PRIVATE -O1)
add_test(NAME engine COMMAND addend_tests)
