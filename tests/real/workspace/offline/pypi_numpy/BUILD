# include/ is a link to the headers of the prepared Python's NumPy.
package(default_visibility = ["//visibility:public"])

cc_library(
    name = "numpy_headers",
    hdrs = glob(["include/**/*.h"]),
    includes = ["include"],
)

py_library(name = "pkg")
