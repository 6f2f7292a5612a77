cmake_minimum_required(VERSION 4.4)
project(example LANGUAGES CXX)

if(DEFINED ADDEND_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(addend GIT_REPOSITORY ${ADDEND_GIT_URL} GIT_TAG HEAD)
  FetchContent_MakeAvailable(addend)
else()
  find_package(addend REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE addend::addend)
