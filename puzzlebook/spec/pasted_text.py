"""Characters that word processors and web pages put where YAML needs plain ones."""

import re

ODD_SPACE = "[\xa0\u2000-\u200a\u202f\u205f\u3000]"
ODD_SPACE_HINT = "retype its spaces, since a no-break or other special one was pasted in"
# The part of a line whose spaces YAML reads: the indent, any dashes, and a key with its colon.
LINE_OPENING = re.compile(rf"(?:[ -]|{ODD_SPACE})*(?:[a-z0-9_-]+:{ODD_SPACE}?)?")

# A long dash or a bullet before an entry's first key. Before other words it may well be text.
ODD_DASH = re.compile(r"^( *)[–—−•](?=\s+(\{|[\w-]+:(\s|$)))")
ODD_DASH_HINT = "retype its dash or bullet as a plain hyphen (-)"

OPENING_QUOTES, CLOSING_QUOTES = "“”„‘’‚«»", "”“’‘»«"
CURLY_QUOTED = re.compile(f"[{OPENING_QUOTES}].*[{CLOSING_QUOTES}]")
CURLY_QUOTE_HINT = 'curly quotes do not count as quotes; retype them as straight ones (")'


def with_plain_spaces(line: str) -> str:
    """The line with a plain space for each odd one in its opening. Its value is left alone."""
    return LINE_OPENING.sub(lambda opening: re.sub(ODD_SPACE, " ", opening[0]), line, count=1)


def with_plain_dash(line: str) -> str:
    """The line with a hyphen for any long dash or bullet that begins an entry."""
    return ODD_DASH.sub(r"\1-", line)
