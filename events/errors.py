"""The errors that a user can act on. Any other exception is a bug."""


class LedgerError(Exception):
    """Something was refused: `message` gives the cause and `hint` the next step."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return self.message


class Refusal(LedgerError):
    """The rules do not allow a decision."""


class Damage(LedgerError):
    """Stored history is not what it should be."""

    def __init__(
        self, message: str, hint: str = "restore the ledger from a backup, or get a new copy"
    ) -> None:
        super().__init__(message, hint)
