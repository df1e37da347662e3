"""Comparing JSON with what a release gave. Keys may have been added since."""

_UNORDERED_BY = ("aspect", "into", "section")


def changes(old, new, path):
    """A sentence for each value of `old` that `new` lacks or has changed."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from changes(value, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
        if path.endswith(".rewards") or ".bids" in path:  # whose keys are data
            yield from (f"{path}.{key} is new" for key in new.keys() - old.keys())
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for at, pair in enumerate(zip(_ordered(old), _ordered(new), strict=True)):
            yield from changes(*pair, f"{path}[{at}]")
    elif type(old) is not type(new) or old != new:
        yield f"{path} was {old!r:.300}, and is {new!r:.300}"


def _ordered(items):
    for key in _UNORDERED_BY:
        if all(isinstance(item, dict) and key in item for item in items):
            return sorted(items, key=lambda item: item[key])
    return items


def lost_keys(pinned, documents):
    """
    `pinned` gives a type to each path, such as `sides.name`, which passes through any list.

    Wherever its parent is, the key must be, and at least once with a value that isn't null.
    """
    for path, kind in pinned.items():
        *way, key = path.split(".")
        parents = documents
        for step in way:
            values = [parent.get(step) for parent in parents]
            spread = (each for v in values for each in (v if isinstance(v, list) else [v]))
            parents = [each for each in spread if isinstance(each, dict)]
        kinds = {type(each[key]).__name__ for each in parents if each.get(key) is not None}
        if not parents or any(key not in parent for parent in parents):
            yield f"{path} is gone"
        elif kinds != {kind}:
            yield f"{path} was {kind}, and is {' or '.join(sorted(kinds)) or 'always null'}"


def assert_none(faults):
    """Fails with every fault in full, which pytest's comparison of lists would cut short."""
    __tracebackhide__ = True
    faults = list(faults)
    if faults:
        raise AssertionError("\n".join(["A promise is broken:", *faults]))
