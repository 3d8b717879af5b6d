find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
add_compile_options(-O0) # tests spend their time in the product and its tools
add_compile_definitions(WHEELWRIGHT_PROGRAM="$<TARGET_FILE:tf-wheelwright>" TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
                        BUILD_FOLDER="${PROJECT_BINARY_DIR}")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC wheelwright_cli wheelwright_guide Qt6::Test)
target_precompile_headers(test_support PRIVATE <QtCore> <QtConcurrentRun> <QTest>)

file(GLOB driver_sources CONFIGURE_DEPENDS ui/driver/*.cpp ui/driver/*.h)
add_library(test_driver STATIC ${driver_sources})
target_link_libraries(test_driver PUBLIC test_support wheelwright_ui)
target_precompile_headers(test_driver PRIVATE <QtWidgets> <QtConcurrentRun> <QTest>)

set(test_environment QTEST_FUNCTION_TIMEOUT=2400000 LC_ALL=C.UTF-8) # CTest has its own limits

# FOLDER/NAME_test.cpp becomes the program and test FOLDER_NAME_test.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(source IN LISTS test_sources)
    string(REGEX REPLACE "(.*)/(.*)\\.cpp" "\\1_\\2" name ${source})
    set(library test_support)
    if(name MATCHES "^(ui|real)_" AND NOT name STREQUAL "real_cuda_test")
        set(library test_driver)
    endif()
    add_executable(${name} ${source})
    if(NOT name STREQUAL "ui_log_library_test")
        target_link_libraries(${name} PRIVATE ${library})
        target_precompile_headers(${name} REUSE_FROM ${library})
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${test_environment}")
    if(name MATCHES "^real_")
        set_tests_properties(${name} PROPERTIES LABELS real TIMEOUT 2400)
    endif()
endforeach()
set_source_files_properties(catalog/facts_test.cpp PROPERTIES COMPILE_DEFINITIONS
    "COMPILER=\"${CMAKE_CXX_COMPILER}\";QT_INCLUDES=\"$<JOIN:$<TARGET_PROPERTY:Qt6::Core,INTERFACE_INCLUDE_DIRECTORIES>,:>\"")
target_link_libraries(engine_relay_test PRIVATE PkgConfig::nghttp2)
set_tests_properties(real_cuda_test PROPERTIES LABELS cuda)
set_tests_properties(real_tensorflow_test PROPERTIES RUN_SERIAL ON) # it compiles on every core

# Every object of the log window and of app/report is linked, used or not, with only what they declare.
target_sources(ui_log_library_test PRIVATE support/sandbox.cpp)
target_include_directories(ui_log_library_test PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ui_log_library_test PRIVATE wheelwright_log_ui Qt6::Test)
target_link_options(ui_log_library_test PRIVATE
                    "LINKER:--whole-archive,$<TARGET_FILE:wheelwright_log_ui>,$<TARGET_FILE:wheelwright_report>,--no-whole-archive")

# The same tests with the Bazel 0.26.1 that tests/real/prepare gets.
add_test(NAME real_old_bazel_test COMMAND engine_trial_test)
set_tests_properties(real_old_bazel_test PROPERTIES LABELS real TIMEOUT 900
                     ENVIRONMENT "${test_environment};WHEELWRIGHT_TEST_BAZEL=${PROJECT_SOURCE_DIR}/build/real/inputs/bazel-0.26.1")

add_test(NAME real_old_bazel_sharing_test COMMAND engine_sharing_test aRemoteCacheServesOnlyTheSameCompilerAndHeaders)
set_tests_properties(real_old_bazel_sharing_test PROPERTIES LABELS real TIMEOUT 900
                     ENVIRONMENT "${test_environment};WHEELWRIGHT_TEST_BAZEL=${PROJECT_SOURCE_DIR}/build/real/inputs/bazel-0.26.1")

add_executable(bench_estimate EXCLUDE_FROM_ALL bench/estimate.cpp)
target_link_libraries(bench_estimate PRIVATE wheelwright_bazel)

add_executable(bench_graph EXCLUDE_FROM_ALL bench/graph.cpp)
target_link_libraries(bench_graph PRIVATE wheelwright_bazel)

add_executable(bench_log EXCLUDE_FROM_ALL bench/log.cpp)
target_link_libraries(bench_log PRIVATE wheelwright_log_ui)
add_dependencies(bench_log tf-wheelwright)
