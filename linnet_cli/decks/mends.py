"""An error suggests only those options that it has tried, and shows what each gives."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from linnet_cli.decks.origin import quoted
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import flag_of
from linnet_cli.options.keywords import ListOptions

Mend = dict[str, Any]  # Changes to the options that read a list.
MOST_SHOWN, MOST_TRIED = 3, 10
SKIPPING: Mend = {"skip_bad_rows": True}
TYPED_AS = {"\t": "tab", "\n": "newline"}


class MendableError(LinnetError):
    """Its message is whole without the mends, which are only guesses until they are tried."""

    def __init__(self, error: LinnetError, mends: Sequence[Mend]) -> None:
        super().__init__(str(error), file=error.file, line=error.line)
        self.mends = mends


@dataclass(frozen=True)
class Trial:
    pairs: list[tuple[str, str]]
    skipped: int

    @property
    def is_clean(self) -> bool:
        """Where most rows are bad, the rest are probably misread too."""
        return len(self.pairs) >= max(2, self.skipped)


def with_working_mends(error: MendableError, options: ListOptions, read: Callable[[ListOptions], Trial]) -> LinnetError:
    tries = iter(range(MOST_TRIED))

    def tried(mend: Mend, may_add: bool) -> str:
        """One mend may only bring the next fault to light, and then the two are suggested together."""
        if next(tries, None) is None:
            return ""
        try:
            trial = read(replace(options, **mend))
        except MendableError as later:
            further = [each for each in later.mends if may_add and not each.keys() & mend.keys()]
            return next(filter(None, (tried(mend | each, False) for each in further)), "")
        except LinnetError:
            return ""
        return _suggestion(mend, trial) if trial.is_clean else ""

    lines = [str(error)]
    for mend in error.mends:
        if len(lines) <= MOST_SHOWN and (line := tried(mend, may_add=SKIPPING not in error.mends)):
            lines.append(line)
    return LinnetError("\n  ".join(lines), file=error.file, line=error.line)


def _suggestion(mend: Mend, trial: Trial) -> str:
    flags = [
        flag_of(name) + ("" if value is True else " " + shlex.quote(TYPED_AS.get(value) or value).replace("'", '"'))
        for name, value in mend.items()
    ]
    # An encoding shows only in a word with special letters.
    shown = next((pair for pair in trial.pairs if "encoding" in mend and not "".join(pair).isascii()), trial.pairs[0])
    left_out = f", and leaves out {trial.skipped:,} row{'s' * (trial.skipped > 1)}" if trial.skipped else ""
    example = " and ".join(map(quoted, dict.fromkeys(shown)))
    return f"{' '.join(flags)} gives {len(trial.pairs):,} pairs, such as {example}{left_out}."
