"""A Python file of plain functions, named after ops, as a backend."""
