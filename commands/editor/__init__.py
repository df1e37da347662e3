"""The line editor.

Evennia's own would lose a refused draft. Only `:wq` sends, so that a draft takes effect once.
"""
