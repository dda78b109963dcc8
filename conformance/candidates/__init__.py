"""Checking a candidate, which is any kernel or Module, against a reference on example inputs and variations of them."""
