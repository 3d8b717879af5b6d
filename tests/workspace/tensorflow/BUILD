exports_files([
    "__init__.py",
    "lite/core/c/c_api_types.h",
])

cc_binary(
    name = "libkernels.so",
    srcs = ["core/kernels/matmul.cc"],
    linkshared = True,
    visibility = ["//visibility:public"],
)

cc_binary(
    name = "libsmall_framework.so.2",
    srcs = ["core/kernels/matmul.cc"],
    linkopts = ["-Wl,-soname,libsmall_framework.so.2"],
    linkshared = True,
    visibility = ["//tensorflow/lite/c:__pkg__"],
)
