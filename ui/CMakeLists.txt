function(add_ui_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_library(${name} STATIC ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_LINKS} Qt6::Widgets)
    target_precompile_headers(${name} PRIVATE <QtWidgets> <QtConcurrentRun>)
endfunction()

# The log window and the widgets that it uses. Reading a log must not need the runner, the keychain or D-Bus.
# ui_log_library_test links only this library, so a wrong dependency fails to link.
set(widgets basics drops highlighting icons memory_plot messages relabelling tab_order theme)
list(TRANSFORM widgets REPLACE ".+" "widgets/\\0.cpp;widgets/\\0.h")
file(GLOB log_sources CONFIGURE_DEPENDS log/*.cpp log/*.h report/*.cpp report/*.h task.h ${widgets})
add_ui_library(wheelwright_log_ui SOURCES ${log_sources}
               LINKS wheelwright_record wheelwright_log wheelwright_diagnosis wheelwright_report)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${log_sources})
add_ui_library(wheelwright_ui SOURCES ${sources} LINKS wheelwright_log_ui wheelwright_handover wheelwright_guide)
