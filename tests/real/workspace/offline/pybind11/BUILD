# pybind11-dev puts the headers on the system path.
package(default_visibility = ["//visibility:public"])

cc_library(
    name = "pybind11",
    deps = ["@local_config_python//:python_headers"],
)
