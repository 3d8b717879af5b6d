# include/ is a link to the headers of libeigen3-dev.
package(default_visibility = ["//visibility:public"])

cc_library(
    name = "eigen3",
    hdrs = glob(["include/**"]),
    includes = ["include"],
)

alias(
    name = "eigen3_internal",
    actual = ":eigen3",
)
