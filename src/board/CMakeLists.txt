chessroute_layer(board OBJECT words)
