# The archives of libfft2d-dev. TensorFlow has its own headers for them.
package(default_visibility = ["//visibility:public"])

cc_library(
    name = "fft2d",
    # The first calls the second.
    srcs = [
        "lib/libfft2d_fftsg2d.a",
        "lib/libfft2d_fftsg.a",
    ],
    linkopts = ["-lm"],
)
