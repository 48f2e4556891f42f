chessroute_layer(render OBJECT formats)
chessroute_cold(chessroute_render)

# The page's build brings its own include path.
if(NOT EMSCRIPTEN)
  find_path(CHESSROUTE_STB_DIR stb/stb_image_write.h REQUIRED)
  target_include_directories(chessroute_render SYSTEM PRIVATE ${CHESSROUTE_STB_DIR})
endif()

# stb_image_write says that it needs this.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(chessroute_render PRIVATE -fno-strict-aliasing)
endif()
