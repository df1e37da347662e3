"""What the tests share. docs/testing.md explains it."""
