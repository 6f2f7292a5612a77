find_package(CLI11 2 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(command_libraries REQUIRED IMPORTED_TARGET cairo-ft cairo-pdf qrcodegencpp cpp-httplib)
find_path(ADDEND_FONT_FOLDER DejaVuSans-Bold.ttf REQUIRED PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(addend ${sources})
addend_compile_by_folder(addend)
target_include_directories(addend PRIVATE .)
target_compile_definitions(addend PRIVATE ADDEND_VERSION="${PROJECT_VERSION}" ADDEND_FONT_FOLDER="${ADDEND_FONT_FOLDER}")
target_link_libraries(addend PRIVATE addend::addend CLI11::CLI11 Threads::Threads PkgConfig::command_libraries)
# The engine does the work, and optimising CLI11 further takes long.
target_compile_options(addend PRIVATE $<$<CONFIG:Release>:-O1>)

if(ADDEND_INSTALL)
  add_custom_command(TARGET addend POST_BUILD COMMAND addend manual > addend.1
                     COMMAND addend completions > addend.bash)
  install(TARGETS addend)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/addend.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/addend.bash RENAME addend DESTINATION share/bash-completion/completions)
  install(FILES ${ADDEND_FONT_FOLDER}/DejaVuSans.ttf ${ADDEND_FONT_FOLDER}/DejaVuSans-Bold.ttf DESTINATION share/addend/fonts)
  install(FILES /usr/share/doc/fonts-dejavu-core/copyright DESTINATION share/addend/fonts OPTIONAL)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/web/dist/ DESTINATION share/addend/web OPTIONAL)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC)
  install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
endif()
