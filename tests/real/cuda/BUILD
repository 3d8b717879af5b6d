# Takes the place of the BUILD file beside XLA's top-k kernel, which loads repositories that the offline tree lacks.
load("@local_config_cuda//cuda:build_defs.bzl", "cuda_library")

cuda_library(
    name = "topk_kernel",
    srcs = ["topk_kernel.cu.cc"],
    hdrs = ["topk_kernel_common.h"],
    deps = [
        "//third_party/eigen3",
        "@local_config_cuda//cuda:cuda_headers",
    ],
    alwayslink = True,
)

cc_binary(
    name = "libtopk.so",
    linkopts = ["-Wl,--no-undefined"],
    linkshared = True,
    deps = [
        ":topk_kernel",
        "@local_config_cuda//cuda:cudart_static",
    ],
)
