# The headers of libruy-dev, and its archives merged into one because they call each other.
package(default_visibility = ["//visibility:public"])

cc_library(
    name = "everything",
    srcs = ["libruy.a"],
    hdrs = glob(["include/**/*.h"]),
    includes = ["include"],
    linkopts = [
        "-lcpuinfo",
        "-lpthread",
    ],
)
