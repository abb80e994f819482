cmake_minimum_required(VERSION 3.22)
project(greeting CXX)

find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
add_executable(greeting_test greeting_test.cpp)
target_link_libraries(greeting_test PRIVATE PkgConfig::httplib)

enable_testing()
find_program(REHEARSE_PROGRAM rehearse REQUIRED)
add_test(NAME greeting
         COMMAND ${REHEARSE_PROGRAM} exec ${PROJECT_SOURCE_DIR}/../stubs.yaml
                 -- $<TARGET_FILE:greeting_test>)
