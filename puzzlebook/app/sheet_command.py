"""The options that the kinds add to `puzzlebook sheet`. They are loaded only for that command."""

from functools import cache
from inspect import Parameter, Signature
from typing import Annotated, Any

import typer
from typer.core import TyperCommand


class SheetCommand(TyperCommand):
    """A command that also takes every kind's flags, and leaves their values in `context.obj`."""

    def get_params(self, ctx: Any) -> list[Any]:
        difficulty, *others = super().get_params(ctx)  # in the order that --help lists them
        return [difficulty, *_kind_options(), *others]

    def invoke(self, ctx: Any) -> Any:
        ctx.obj = {option.name: ctx.params.pop(option.name) for option in _kind_options()}
        return super().invoke(ctx)


@cache
def _kind_options() -> list[Any]:
    """The flags as Typer's options. It makes those only from a function's signature."""
    from puzzlebook.app.sheet_flags import KIND_FLAGS

    def command() -> None:
        pass

    parameters = [
        Parameter(
            name,
            Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[str | None, typer.Option(help=flag.help)],
        )
        for name, flag in KIND_FLAGS.items()
    ]
    command.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    app = typer.Typer(add_completion=False)
    app.command()(command)
    return list(typer.main.get_command(app).params)
