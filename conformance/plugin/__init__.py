"""The harness inside pytest: an item for each task, and one report from all of them, also under xdist."""
