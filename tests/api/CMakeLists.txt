chessroute_tests(api chessroute_api)
