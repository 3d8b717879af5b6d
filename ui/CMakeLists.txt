add_library(wheelwright_ui INTERFACE)
