chessroute_layer(bridge OBJECT render problems check)
