"""Print-ready puzzle books from a short YAML spec.

The names in `__all__` are the whole public interface. Every submodule is internal.
"""

# Nothing is imported at the start, not even `typing`: until this file has run, the command has no
# way to catch Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from puzzlebook.app.api import Result, build
    from puzzlebook.core.errors import SpecError

__version__ = "0.1.0"
__all__ = ["Result", "SpecError", "__version__", "build"]


def __getattr__(name: str) -> object:
    """A public name, imported when it is first used."""
    if name not in __all__:
        raise AttributeError(f"module 'puzzlebook' has no attribute {name!r}")
    from puzzlebook.app import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
