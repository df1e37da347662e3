"""Ways round faults in Evennia, Django and Twisted. Internal.

Each file is one fault, and names the versions that have it, so that it can go when they do.
"""
