"""The entry point of the `refops` command, and a plugin of its workers.

It imports the `conformance` that was installed beside it, even if a user's package of that name hides it.
"""

import importlib
import os
import sys

sys.path.insert(0, os.path.dirname(__file__))
importlib.import_module("conformance")
del sys.path[0]


def main() -> None:
    importlib.import_module("conformance.cli").main()
