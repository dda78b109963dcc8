"""Messages for YAML syntax errors, with the line, the cause and the fix."""

import re

import yaml

# Patterns for the line at which the parser stopped, each with its message. The first that matches is used.
_MISTAKES = (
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
    for pattern, message in _MISTAKES:
        if len(lines) == number and (found := re.search(pattern, lines[-1])):
            return number, message.format(*found.groups())
    begun = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
    return number, f"{error.problem}{begun}"
