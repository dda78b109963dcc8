"""What to say when a file is not YAML: the line, the cause and the mend."""

import re

import yaml

# What the line at which the parser stopped may show, and the mend. The first that fits is given.
_SLIPS = (
    (r"^ *\t", "a tab indents this line; YAML takes only spaces"),
    (r"^\s*```", "this is a Markdown fence, not YAML; remove it"),
    (r"(?:^|[:,\[{-])\s*@(\w[\w:]*)", "YAML reserves '@'; write {0} or \"@{0}\""),
    (r"(?:^|[:,\[{-])\s*(>=?\s*[0-9][^#}\]]*?)\s*(?:[#}\]]|$)", "YAML reserves '>'; write \"{0}\""),
    (r"(?:^|[:,\[{-])\s*(\*[^\s,}\]]*)", "YAML reserves '*' for aliases; write a pattern in quotes, as in \"{0}\""),
    (r"[\[{].*\w\[[^\]]*=", "an id holds brackets, so inside brackets or braces it needs quotes"),
    (r"^[\s-]*\w+: +[^\s\"'\[{][^#]*:( |$)", "text that holds ': ' needs quotes"),
)
_NO_BREAK_SPACE = re.compile(r"(^[ -]*|:)\xa0")


def diagnose(source: bytes, error: yaml.MarkedYAMLError) -> tuple[int, str]:
    """The line, counted from 1, and the message."""
    assert error.problem_mark is not None
    number = error.problem_mark.line + 1
    lines = [line.decode("utf-8-sig", "replace")[:1000] for line in source.splitlines()[:number]]
    for at, line in enumerate(lines, 1):
        if _NO_BREAK_SPACE.search(line):
            return at, "a no-break space, as web pages have, stands where YAML needs a plain one; retype it"
    for pattern, mend in _SLIPS:
        if len(lines) == number and (found := re.search(pattern, lines[-1])):
            return number, mend.format(*found.groups())
    begun = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
    return number, f"{error.problem}{begun}"
