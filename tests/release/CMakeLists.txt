# What was written against release 0.1. A change that needs an edit here breaks someone's program.
chessroute_tests(release nlohmann_json::nlohmann_json)
add_dependencies(test_release chessroute_command)
