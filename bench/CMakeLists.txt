file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(addend_bench ${sources} ../tests/support/brute_force.cpp 
               ../tests/support/samples.cpp ../tests/support/trails_brute_force.cpp)
target_include_directories(addend_bench PRIVATE ../tests)
target_link_libraries(addend_bench PRIVATE addend::addend)
foreach(part int search kernel support)
  find_library(gecode_${part} gecode${part} REQUIRED)
  target_link_libraries(addend_bench PRIVATE ${gecode_${part}})
endforeach()
