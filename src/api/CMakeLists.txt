chessroute_layer(api OBJECT render)
