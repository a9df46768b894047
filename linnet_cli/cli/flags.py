"""Gives a command the flags of declared options."""

import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Annotated, Any, TypeVar

from typer import Option

from linnet_cli.options.declared import DECLARED, Declared

Command = TypeVar("Command", bound=Callable[..., None])


def with_flags(names: Iterable[str]) -> Callable[[Command], Command]:
    """They reach the command's `**flags`, as None where they were not given."""

    def decorate(command: Any) -> Any:
        own = [each for each in inspect.signature(command).parameters.values() if each.kind != each.VAR_KEYWORD]
        parameters = [*own, *(_parameter(DECLARED[name]) for name in names)]
        command.__signature__ = inspect.Signature(parameters)
        command.__annotations__ = {each.name: each.annotation for each in parameters}
        return command

    return decorate


def given(flags: dict[str, Any]) -> dict[str, Any]:
    """As keywords. Typer passes every value as text, so that a bad one is refused in Linnet's own words."""
    values = {name: _typed(DECLARED[name], value) for name, value in flags.items() if value not in (None, [])}
    for name, value in values.items():
        DECLARED[name].check(value)
    return values


def _typed(option: Declared, value: Any) -> Any:
    if option.kinds in ((int,), (float,)):
        with suppress(ValueError):
            return option.kinds[0](value)
    return value


def _parameter(option: Declared) -> inspect.Parameter:
    assert option.flag is not None
    names = option.flag_names
    kind: Any = list[str] if option.flag.repeats else str
    if bool in option.kinds:
        # The negative overrides a recipe file.
        kind, names = bool, (f"{names[0]}/--no-{names[0][2:]}",)
    metavar = option.flag.metavar or "|".join(option.choices) or None
    flag = Option(*names, help=option.flag.help, metavar=metavar, show_default=False)
    return inspect.Parameter(
        option.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind | None, flag]
    )
