"""The part of the benchmark that runs inside a Server. It is copied there as `benchkit`."""

import importlib
import json
import traceback


def call(admin, name, arguments):
    """Run `module.function` for the harness, and send back its result on one line."""
    module, function = name.split(".")
    try:
        answer = [
            True,
            getattr(importlib.import_module(f"benchkit.{module}"), function)(*arguments),
        ]
    except Exception:
        answer = [False, traceback.format_exc()]
    admin.msg(f"Answer: {json.dumps(answer)}", options={"raw": True})
