from tests.mail.fixtures import password, unchanging  # noqa: F401
