# From libcpuinfo-dev. Lite includes the header as include/cpuinfo.h, so it is linked there.
package(default_visibility = ["//visibility:public"])

cc_library(
    name = "cpuinfo",
    linkopts = ["-lcpuinfo"],
)

cc_library(
    name = "cpuinfo_with_unstripped_include_path",
    hdrs = ["include/cpuinfo.h"],
    deps = [":cpuinfo"],
)
