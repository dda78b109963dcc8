"""Turning PyTorch code into a formula. torch says which ops the code calls, and the table of aten ops computes them.

All but `version` and `strides` import torch, which is an extra: call `require_torch` before importing them.
"""
