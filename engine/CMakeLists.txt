if(EMSCRIPTEN)
  # An installed fmt is built for the host, so only its headers are of use.
  find_path(fmt_headers fmt/format.h REQUIRED)
  add_library(fmt::fmt INTERFACE IMPORTED)
  target_include_directories(fmt::fmt INTERFACE ${fmt_headers})
  # The engine formats no fractions and uses no locale, and players should not download either.
  target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY FMT_USE_LOCALE=0 FMT_BUILTIN_TYPES=0)
else()
  find_package(fmt REQUIRED)
  find_package(ZLIB REQUIRED)
  find_package(simdjson QUIET)
endif()
find_package(nlohmann_json 3.11 REQUIRED)
find_path(utfcpp_headers utf8.h REQUIRED PATH_SUFFIXES utf8cpp)

# Two parts: the inner loops and the writers, and the rest. Optimised like the first, the rest would add some 90 KB
# to what players download, and be at most a quarter faster.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS addend/*.cpp)
set(hot_sources ${sources})
set(hot "/addend/(json|draw|(kakuro|trails)(/(solve|generate|reason)[a-z_/]*)?)/[a-z_]+\\.cpp$")
# The generator walks each hard puzzle with the planner.
string(APPEND hot "|/kakuro/guide/(planner|effort)\\.cpp$")
list(FILTER hot_sources INCLUDE REGEX ${hot})
list(FILTER sources EXCLUDE REGEX ${hot})
add_library(addend_outer OBJECT ${sources})
add_library(addend_engine STATIC ${hot_sources})

foreach(part addend_outer addend_engine)
  addend_compile_by_folder(${part})
  target_compile_features(${part} PUBLIC cxx_std_23)
  target_include_directories(${part} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  target_link_libraries(${part} PUBLIC fmt::fmt
                        PRIVATE $<TARGET_NAME_IF_EXISTS:ZLIB::ZLIB> $<TARGET_NAME_IF_EXISTS:simdjson::simdjson>)
endforeach()
target_sources(addend_engine PRIVATE $<TARGET_OBJECTS:addend_outer>)
target_include_directories(addend_outer SYSTEM PRIVATE ${utfcpp_headers})
target_link_libraries(addend_engine PRIVATE $<BUILD_LOCAL_INTERFACE:nlohmann_json::nlohmann_json>)
target_compile_definitions(addend_engine PRIVATE $<$<BOOL:${simdjson_FOUND}>:ADDEND_SIMDJSON>)

if(EMSCRIPTEN)
  target_compile_options(addend_outer PRIVATE -Oz)
  target_compile_options(addend_engine PRIVATE -O2)
elseif(ADDEND_SANITIZE AND NOT ADDEND_FUZZ)
  # For the tests, optimising these takes longer than running them.
  target_compile_options(addend_outer PRIVATE -O0)
else()
  target_compile_options(addend_outer PRIVATE $<$<CONFIG:Release>:-O2>)
endif()

add_library(addend::addend ALIAS addend_engine)
set_target_properties(addend_engine PROPERTIES OUTPUT_NAME addend EXPORT_NAME addend)

if(ADDEND_INSTALL)
  include(CMakePackageConfigHelpers)
  set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/addend)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/addend-config.cmake.in addend-config.cmake @ONLY)
  write_basic_package_version_file(addend-config-version.cmake COMPATIBILITY SameMinorVersion)
  install(TARGETS addend_engine EXPORT addend-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY addend TYPE INCLUDE FILES_MATCHING PATTERN *.hpp)
  install(EXPORT addend-targets NAMESPACE addend:: DESTINATION ${config_folder})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/addend-config.cmake
          ${CMAKE_CURRENT_BINARY_DIR}/addend-config-version.cmake DESTINATION ${config_folder})
endif()
