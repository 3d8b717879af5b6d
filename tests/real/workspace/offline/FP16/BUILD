# libfp16-dev puts the headers on the system path.
package(default_visibility = ["//visibility:public"])

cc_library(name = "FP16")
