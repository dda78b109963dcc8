"""The versions to which a known issue is bound: `2.10`, `2.1?.*` or `>=2.10, <2.13`."""

import re

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from conformance.case_ids import matches

_OPERATORS = ("<", ">", "==", "!=", "~=")
_OTHER_NOTATION = re.compile(r"[=^~].*|[0-9.]+(\+|\.[xX]|\s*(-|\.\.|,|\s)\s*[0-9]+\.[0-9.]+)|")


def check_requirement(text: str) -> str:
    text = text.strip()
    try:
        if text.startswith(_OPERATORS):
            SpecifierSet(text)
        elif _OTHER_NOTATION.fullmatch(text):
            raise InvalidSpecifier
    except InvalidSpecifier:
        raise ValueError(
            f'cannot read the version {text!r}; write one such as 2.10, or a range such as ">=2.10, <2.13"'
        ) from None
    return text


def admits_version(requirement: str, version: str) -> bool:
    """`2.10` admits 2.10.1 and 2.10.0+cpu, but neither 2.1 nor 2.100."""
    if not requirement.startswith(_OPERATORS):
        return any(matches(requirement + rest, version) for rest in ("", ".*", "+*"))
    try:
        return SpecifierSet(requirement).contains(Version(version), prereleases=True)
    except InvalidVersion:
        return False
