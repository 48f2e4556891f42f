chessroute_layer(search OBJECT chess)

# Highway includes this file once for each vector target.
set_source_files_properties(flood/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
