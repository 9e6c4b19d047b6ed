from pathlib import Path


class DamagedSolution(Exception):
    """A file is damaged, unreadable, or not the solution that its name promises."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause

    def __str__(self) -> str:
        return f"The solution file {self.path} can't be used: {self.cause}."
