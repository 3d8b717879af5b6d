# From libpthreadpool-dev.
package(default_visibility = ["//visibility:public"])

cc_library(
    name = "pthreadpool",
    linkopts = ["-lpthreadpool"],
)
