"""Running what is under test in another process, so that a crash, a hang or a poisoned context costs one case."""
