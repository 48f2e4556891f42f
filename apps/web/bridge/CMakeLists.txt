chessroute_layer(bridge OBJECT api compose problems check)
