"""One run, behind the command, the pytest plugin and `conformance.run`."""
