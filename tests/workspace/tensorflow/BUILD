exports_files(["__init__.py"])

cc_binary(
    name = "libkernels.so",
    srcs = ["core/kernels/matmul.cc"],
    linkshared = True,
    visibility = ["//visibility:public"],
)
