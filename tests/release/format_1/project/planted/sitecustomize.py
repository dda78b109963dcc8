"""On PYTHONPATH, this spoils one transfer function in every process of a run."""

import refops

refops.copy_parameters = lambda params, sources: None
