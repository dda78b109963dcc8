"""The parts of the harness benchmark."""
