"""Wars, and the Focus, tokens and sheets that they use.

`wars.attributes`, `wars.focus`, `wars.hooks`, `wars.traits` and `wars.journal.moved` are public.
The rest is internal.
"""
