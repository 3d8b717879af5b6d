add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)

# One library a folder, so that a wrong dependency fails to link. Qt's headers are most of the compile
# time, so all of app/ shares one precompiled header.
function(add_app_library name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(wheelwright_${name} STATIC ${sources})
    target_include_directories(wheelwright_${name} PUBLIC ${PROJECT_SOURCE_DIR}/app)
    target_link_libraries(wheelwright_${name} PUBLIC ${ARGN})
    # A precompiled header serves only the flags that it was made with, so these are the same for all.
    target_link_libraries(wheelwright_${name} PUBLIC Qt6::Concurrent Qt6::Network fmt::fmt)
    if(name STREQUAL base)
        target_precompile_headers(wheelwright_base PRIVATE <QtCore> <QtConcurrentRun>)
    else()
        target_precompile_headers(wheelwright_${name} REUSE_FROM wheelwright_base)
    endif()
endfunction()
