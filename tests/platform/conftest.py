from tests.support.packaging import install, source, wheel  # noqa: F401
