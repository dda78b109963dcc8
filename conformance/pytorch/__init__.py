"""Turning PyTorch code into a formula. torch says which ops the code calls, and the table of aten ops computes them.

These modules import torch, which is an extra: import them only where it is needed.
"""
