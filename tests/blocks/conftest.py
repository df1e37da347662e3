from tests.wars.conftest import war  # noqa: F401
