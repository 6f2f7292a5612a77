find_package(CLI11 2 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(addend ${sources})
addend_compile_by_folder(addend main.cpp)
target_include_directories(addend PRIVATE .)
target_compile_definitions(addend PRIVATE ADDEND_VERSION="${PROJECT_VERSION}")
target_link_libraries(addend PRIVATE addend::addend CLI11::CLI11 Threads::Threads)
# Parsing arguments takes no time, and optimising CLI11 takes a lot.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)
