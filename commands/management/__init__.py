"""What Parley adds to `evennia` and `django-admin`."""
