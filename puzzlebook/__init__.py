"""Print-ready maze books from a short YAML spec.

The names in `__all__` are the whole public interface. Every submodule is internal.
"""

from puzzlebook.app.api import Result, build
from puzzlebook.core.errors import SpecError

__version__ = "0.1.0"
__all__ = ["Result", "SpecError", "__version__", "build"]
