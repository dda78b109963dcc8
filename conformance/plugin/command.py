"""A pytest session's command line, as its report records it."""

import pytest


def command(config: pytest.Config) -> list[str]:
    """The arguments that select, and those of refops. Other plugins' arguments may hold secrets, so they stay out."""
    option = config.option
    words = ["pytest", *["--pyargs"] * option.pyargs, *map(str, option.file_or_dir or ())]
    words += [word for pair in (("-k", option.keyword), ("-m", option.markexpr)) if pair[1] for word in pair]
    for name, given in vars(option).items():
        if (name.startswith("refops_") or name == "deselect") and given is not None:
            flag = f"--{name.replace('_', '-')}"
            values = given if isinstance(given, list) else [given]
            words += [flag if value is True else f"{flag}={value}" for value in values]
    return words
