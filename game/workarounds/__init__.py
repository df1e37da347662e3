"""Ways round faults in Evennia, Django and Twisted. Internal.

A comment heads each fault, and names the versions that have it, so that it can go when they do.
"""
