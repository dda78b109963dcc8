"""Interpreting a program on big tensors a block at a time, so that no big intermediate result is ever held whole."""
