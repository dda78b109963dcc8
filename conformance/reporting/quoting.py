"""Keeping what users and their kernels wrote as text, wherever it is shown."""

import os
import shlex
from collections.abc import Iterable


def printable(text: str) -> str:
    """Text with its control characters spelt out, so that a name or a message cannot drive the terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in text)


def case_pattern(case_id: str) -> str:
    """A printable pattern that matches this id. No argument can hold a NUL, but `?` stands for any one character."""
    return "".join(char if char.isprintable() and char != "*" else "?" for char in case_id)


def shell_line(words: Iterable[str]) -> str:
    """One printable line that a POSIX shell splits into these words."""
    return " ".join(shlex.quote(word) if word.isprintable() else _dollar_quoted(word) for word in words)


def _dollar_quoted(word: str) -> str:
    try:
        encoded = os.fsencode(word)
    except UnicodeEncodeError:  # the name comes from a report that another system wrote
        encoded = word.encode(errors="surrogatepass")
    spelt = (chr(byte) if 32 <= byte < 127 and byte not in b"'\\" else f"\\{byte:03o}" for byte in encoded)
    return f"$'{''.join(spelt)}'"
