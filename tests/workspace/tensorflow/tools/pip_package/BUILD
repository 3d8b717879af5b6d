sh_binary(
    name = "build_pip_package",
    srcs = ["build_pip_package.sh"],
    data = [
        "//tensorflow:__init__.py",
        "//tensorflow:libkernels.so",
    ],
)
