"""The failures that a user can expect, and mend."""


class PuzzlelensError(Exception):
    """Its message is one line that names the cause and, where it can, what to do."""


class InputError(PuzzlelensError):
    """A file, page or URL that can't be read."""


class WrongTypeError(InputError, TypeError):
    """An argument of a type that can't be used."""

    @classmethod
    def of(cls, name: str, wanted: str, value: object) -> "WrongTypeError":
        return cls(f"{name} takes {wanted}, not {type(value).__name__}")


class OutputError(PuzzlelensError):
    """A file that can't be written."""
