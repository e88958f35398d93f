enable_language(CXX)
pkg_check_modules(peers REQUIRED IMPORTED_TARGET polyclipping geos)

add_executable(measure measure.c ours.c geos.c clipper.cpp ../cli/files.c)
target_include_directories(measure PRIVATE ../cli)
target_compile_definitions(measure PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(measure PRIVATE groundwork_import PkgConfig::peers)
groundwork_set_flags(measure)
