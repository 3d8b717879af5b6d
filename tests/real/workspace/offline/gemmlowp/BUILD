# include/ is a link to the headers of libgemmlowp-dev.
package(default_visibility = ["//visibility:public"])

cc_library(
    name = "gemmlowp",
    hdrs = glob(["include/**"]),
    includes = ["include"],
    linkopts = ["-lpthread"],
)

alias(
    name = "fixedpoint",
    actual = ":gemmlowp",
)
