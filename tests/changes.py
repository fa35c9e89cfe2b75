"""What a browser does with a socket's changes, for tests and benchmarks that listen as one does."""


def applied(value, change):
    """The value itself is left alone."""
    if isinstance(change, list):
        return value[change[0] :] + change[1] if len(change) == 2 else change[0]
    value = value.copy()
    for key, inner in change.items():
        if isinstance(value, list):
            value[int(key)] = applied(value[int(key)], inner)
        elif inner == []:
            del value[key]
        else:
            value[key] = applied(value.get(key), inner)
    return value


def states(heard):
    """Each whole state among one socket's frames."""
    state = None
    for frame in heard:
        if frame["type"] in ("state", "change"):
            state = frame if frame["type"] == "state" else applied(state, frame["change"])
            yield {name: value for name, value in state.items() if name != "ack"}
