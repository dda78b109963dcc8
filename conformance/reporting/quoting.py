"""Keeping what users and their kernels wrote as text, wherever it is shown."""

import os
import re
import shlex
from collections.abc import Iterable

WINDOWS = os.name == "nt"
_BARE = re.compile(r"[\w./\\:-]+", re.ASCII)  # words that neither cmd nor PowerShell gives a meaning
_EXPANDED = '"$`%!\u201c\u201d\u201e'  # what one of those two acts on even between double quotes


def printable(text: str) -> str:
    """Text with its control characters spelt out, so that a name or a message cannot drive the terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in text)


def case_pattern(case_id: str) -> str:
    """A printable pattern that matches this id. No argument can hold a NUL, but `?` stands for any one character."""
    special = f"*{_EXPANDED}" if WINDOWS else "*"
    return "".join(char if char.isprintable() and char not in special else "?" for char in case_id)


def shell_line(words: Iterable[str]) -> str:
    """One printable line that this platform's shells split into these words."""
    if WINDOWS:
        return " ".join(_windows_quoted(printable(word)) for word in words)
    return " ".join(shlex.quote(word) if word.isprintable() else _dollar_quoted(word) for word in words)


def _windows_quoted(word: str) -> str:
    """For both cmd and PowerShell or, where no spelling suits both, for PowerShell."""
    if _BARE.fullmatch(word):
        return word
    if set(word).isdisjoint(_EXPANDED):
        return '"' + re.sub(r"(\\+)$", r"\1\1", word) + '"'
    return "'" + re.sub("(['\u2018-\u201b])", r"\1\1", word) + "'"


def _dollar_quoted(word: str) -> str:
    try:
        encoded = os.fsencode(word)
    except UnicodeEncodeError:  # the name comes from a report that another system wrote
        encoded = word.encode(errors="surrogatepass")
    spelt = (chr(byte) if 32 <= byte < 127 and byte not in b"'\\" else f"\\{byte:03o}" for byte in encoded)
    return f"$'{''.join(spelt)}'"
