chessroute_layer(api OBJECT render)

# TEMPORARY, until the command links this layer itself.
target_include_directories(chessroute INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/layers/api>)
