enable_language(CXX)
pkg_check_modules(clipper REQUIRED IMPORTED_TARGET polyclipping)

add_executable(measure measure.c ours.c clipper.cpp ../cli/files.c)
target_include_directories(measure PRIVATE ../cli)
target_compile_definitions(measure PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(measure PRIVATE groundwork_import PkgConfig::clipper)
groundwork_set_flags(measure)
