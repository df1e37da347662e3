"""Every change to a war, a sheet or a token: one function a move, one transaction each.

Rows are locked in one order: the war, then sheets by id, then tokens by id.
"""
