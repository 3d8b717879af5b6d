"""Lite's BUILD files load the Android rules, but nothing here builds for Android."""

def android_binary(**_kwargs):
    pass

def android_library(**_kwargs):
    pass
