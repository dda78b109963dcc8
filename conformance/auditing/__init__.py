"""Judging every aten call that a model makes, on the inputs that the call received.

These modules import torch, which is an extra: import them only where it is needed.
"""
