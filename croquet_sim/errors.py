"""The errors that a user's input can cause."""


class InputError(ValueError):
    """Bad input. The message is whole, and fit to show without a traceback."""


class FileError(InputError):
    """A fault in a file, with its place."""

    def __init__(self, file: object, cause: str, line: int | None = None, place: str = "") -> None:
        self.file, self.cause, self.line, self.place = str(file), cause, line, place
        where = self.file if line is None else f"{self.file}, line {line}"
        super().__init__(": ".join(part for part in (where, place, cause) if part))
