from dataclasses import dataclass


@dataclass(frozen=True)
class Flag:
    """How an option appears on the command line."""

    help: str
    metavar: str | None = None
    names: tuple[str, ...] = ()  # By default the option's own name, with dashes.
    repeats: bool = False
