# From libfarmhash-dev.
package(default_visibility = ["//visibility:public"])

cc_library(
    name = "farmhash",
    linkopts = ["-lfarmhash"],
)
