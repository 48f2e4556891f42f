chessroute_layer(chess OBJECT board)
