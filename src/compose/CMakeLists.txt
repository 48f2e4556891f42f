chessroute_layer(compose STATIC render)
