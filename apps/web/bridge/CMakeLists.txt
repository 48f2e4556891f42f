chessroute_layer(bridge OBJECT api problems check)
