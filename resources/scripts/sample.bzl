# The trial compile's aspect. TF Wheelwright writes OPTIONS, and PATHS, the outputs to build, above this text.
WANTED = {path: True for path in PATHS}

SampleInfo = provider()

def _collect(target, ctx):
    own = []
    for action in getattr(target, "actions", []):
        own += [output for output in action.outputs.to_list() if output.path in WANTED]
    below = []
    for name in dir(ctx.rule.attr):
        value = getattr(ctx.rule.attr, name, None)
        for item in value if type(value) == "list" else [value]:
            if type(item) == "Target" and SampleInfo in item:
                below.append(item[SampleInfo].files)
    files = depset(own, transitive = below)
    return [SampleInfo(files = files), OutputGroupInfo(sample = files)]

sample = aspect(implementation = _collect, attr_aspects = ["*"], **OPTIONS)
