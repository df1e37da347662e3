"""The `ban` of Evennia 5 and 6 takes all before the last colon as the name, spaces included.

So `ban Tomas : harassment` would ban nobody.
"""


def tightened(args: str) -> str:
    """The arguments with no space around the first colon, and no other colon."""
    name, colon, reason = args.partition(":")
    return name.strip() + colon + reason.strip().replace(":", ";")
