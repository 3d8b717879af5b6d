# Makes this folder a package, so that rules.bzl can be loaded.
