cmake_minimum_required(VERSION 3.23)
project(tf-wheelwright VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

option(BUILD_TESTING "Build the tests" ON)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Resources.cmake)

add_subdirectory(app)
add_subdirectory(ui)

add_executable(tf-wheelwright app/main.cpp)
target_link_libraries(tf-wheelwright PRIVATE wheelwright_cli wheelwright_ui)
target_compile_definitions(tf-wheelwright PRIVATE WHEELWRIGHT_VERSION="${PROJECT_VERSION}")

include(cmake/Packaging.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tests/screenshots)
endif()
