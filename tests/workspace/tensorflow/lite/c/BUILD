genrule(
    name = "version",
    outs = ["generated/version.h"],
    cmd = "echo '#define SMALL_VERSION \"2.14.1\"' >$@",
)

# It loads a second library by a name with a version, as libtensorflow.so loads libtensorflow_framework.so.
cc_binary(
    name = "libtensorflowlite_c.so",
    srcs = [
        "c_api.cc",
        "c_api.h",
        "generated/version.h",
        "//tensorflow:libsmall_framework.so.2",
        "//tensorflow:lite/core/c/c_api_types.h",
    ],
    linkopts = [
        "-Wl,-soname,libtensorflowlite_c.so",
        "-Wl,-rpath,$$ORIGIN/",
    ],
    linkshared = True,
)
