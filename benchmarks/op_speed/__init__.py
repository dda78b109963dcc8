"""The parts of `benchmarks/ops.py`."""
