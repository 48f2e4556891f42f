chessroute_layer(render OBJECT formats)
chessroute_cold(chessroute_render)

# stb_image_write says that it needs this.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(chessroute_render PRIVATE -fno-strict-aliasing)
endif()
