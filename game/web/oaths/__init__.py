"""A story on the website and at the staff desk."""
