chessroute_layer(check STATIC problems)

# Only core/ goes into the page: the sources beside it need files and processes.
if(EMSCRIPTEN)
  file(GLOB host_sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  set_source_files_properties(${host_sources} PROPERTIES HEADER_FILE_ONLY ON)
elseif(NOT WIN32)
  # Part of the C library on Linux, and a library of its own on macOS.
  find_package(Iconv REQUIRED)
  target_link_libraries(chessroute_check PRIVATE Iconv::Iconv)
endif()

# The files that are put beside a learner's source are compiled in, so the command needs no others.
file(READ support/bits/stdc++.h stdcpp_header)
file(READ support/dev_stdin.cjs node_dev_stdin)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  support/bits/stdc++.h support/dev_stdin.cjs)
configure_file(support/support_files.hpp.in generated/support_files.hpp @ONLY)
target_include_directories(chessroute_check PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
