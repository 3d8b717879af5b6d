# libneon-2-sse-dev puts the header on the system path.
package(default_visibility = ["//visibility:public"])

cc_library(name = "arm_neon_2_x86_sse")
