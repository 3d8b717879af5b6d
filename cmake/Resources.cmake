# Recipes, patches and scripts are built in, so the program is whole wherever it is copied.
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     recipes/* patches/* resources/scripts/*.py resources/scripts/*.sh resources/scripts/*.bzl
     resources/scripts/*.c resources/scripts/*.cc resources/icons/*)
file(CONFIGURE OUTPUT no_code.cpp CONTENT "// CMake wants a source in every library.\n")
add_library(wheelwright_data STATIC ${PROJECT_BINARY_DIR}/no_code.cpp)
target_link_libraries(wheelwright_data PUBLIC Qt6::Core)
qt_add_resources(wheelwright_data data PREFIX / FILES ${data_files})
qt_add_resources(wheelwright_data syntax PREFIX /org.kde.syntax-highlighting/syntax-addons
                 BASE resources/syntax FILES resources/syntax/bazel-log.xml)

file(GLOB catalogues CONFIGURE_DEPENDS translations/*.ts)
qt_add_lrelease(wheelwright_data TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled_catalogues OPTIONS -silent)
qt_add_resources(wheelwright_data translations PREFIX /i18n BASE ${PROJECT_BINARY_DIR} FILES ${compiled_catalogues})
