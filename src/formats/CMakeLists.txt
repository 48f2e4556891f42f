chessroute_layer(formats OBJECT search text)
