"""Gives a command the flags of declared options."""

import inspect
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, TypeVar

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


def _parameter(option: Declared) -> inspect.Parameter:
    assert option.flag is not None
    names = option.flag_names
    kind: Any = list[str] if option.flag.repeats else str
    if option.choices:
        kind = Literal[option.choices]
    elif option.kinds == (bool,):
        # The negative overrides a recipe file.
        kind, names = bool, (f"{names[0]}/--no-{names[0][2:]}",)
    elif option.kinds in ((int,), (float,)):
        kind = option.kinds[0]
    flag = Option(*names, help=option.flag.help, metavar=option.flag.metavar, show_default=False)
    return inspect.Parameter(
        option.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind | None, flag]
    )
