if(CHESSROUTE_PYTHON)
  find_package(Python REQUIRED COMPONENTS Interpreter)
  add_test(NAME SlowPython.pytest COMMAND ${Python_EXECUTABLE} -m pytest --quiet ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(SlowPython.pytest PROPERTIES ENVIRONMENT
    "PYTHONPATH=${PROJECT_BINARY_DIR}/python;CHESSROUTE_COMMAND=${PROJECT_BINARY_DIR}/chessroute")
endif()
