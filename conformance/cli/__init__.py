"""The `refops` command."""

from conformance.cli.commands import main

__all__ = ["main"]
