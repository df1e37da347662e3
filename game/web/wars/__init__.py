"""A war on the website and at the staff desk."""
