add_app_library(base wheelwright_data tomlplusplus::tomlplusplus LibArchive::LibArchive)
add_app_library(machine wheelwright_base)
add_app_library(catalog wheelwright_machine)
add_app_library(plan wheelwright_catalog)
add_app_library(log wheelwright_base)
add_app_library(diagnosis wheelwright_catalog wheelwright_log)
add_app_library(wheel wheelwright_base)
add_app_library(engine wheelwright_plan wheelwright_diagnosis wheelwright_log wheelwright_wheel Qt6Keychain::Qt6Keychain)
add_app_library(cli wheelwright_engine)
set_target_properties(wheelwright_log wheelwright_engine PROPERTIES AUTOMOC ON)

# GCC 14 takes the empty std::optional of a finding that is being sorted for an uninitialised one.
set_source_files_properties(plan/findings.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
