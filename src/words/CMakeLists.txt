chessroute_layer(words OBJECT)
