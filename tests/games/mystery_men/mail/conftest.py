from tests.mail.fixtures import certificate, dovecot, inbox, password, postbox, unchanging  # noqa: F401
