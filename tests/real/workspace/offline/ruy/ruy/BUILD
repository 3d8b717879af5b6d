# The names that Lite asks for.
package(default_visibility = ["//visibility:public"])

[alias(
    name = name,
    actual = "//:everything",
) for name in [
    "context",
    "denormal",
    "matrix",
    "mul_params",
    "path",
    "reference_mul",
    "ruy",
    "thread_pool",
]]
