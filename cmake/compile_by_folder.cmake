# Compiles each folder's files as one, because parsing the same headers for each of them takes most
# of the time of a build and of clang-tidy. The tests of the two games use the same names for
# different things, so files that are named for a game go apart. Further arguments name files that stay alone.
function(addend_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source FILENAME file)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(REGEX MATCH "kakuro|trails" game ${file})
    string(MAKE_C_IDENTIFIER "${folder}_${game}" group)
    if(NOT file IN_LIST ARGN)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()
