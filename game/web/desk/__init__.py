"""The staff desk: Parley's part of the Django admin."""
