"""A spec, or one of its entries, as YAML for people to keep."""

import sys
from typing import Any

import yaml

LINE_WIDTH = 100


class _Dumper(yaml.SafeDumper):
    """It quotes no more than a spec needs, where 7 and No are text. Its lists are indented."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        tag = super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]
        is_special = tag.endswith((":null", ":merge"))
        return self.DEFAULT_SCALAR_TAG if kind is yaml.ScalarNode and not is_special else tag

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def as_yaml(spec: object) -> str:
    """Of data whose values are all text."""
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": LINE_WIDTH}
    return str(yaml.dump(spec, Dumper=_Dumper, default_flow_style=None, **options))


def as_entry_line(entry: object) -> str:
    """One line, indented as the entries of `pages` are in the examples and in a download."""
    line = yaml.safe_dump(
        entry, allow_unicode=True, sort_keys=False, default_flow_style=True, width=sys.maxsize
    )
    return f"  - {line}"
