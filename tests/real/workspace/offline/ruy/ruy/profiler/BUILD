# The names that Lite asks for.
package(default_visibility = ["//visibility:public"])

[alias(
    name = name,
    actual = "//:everything",
) for name in [
    "instrumentation",
    "profiler",
]]
