"""What is done with a failure: match it to a known issue, find its cause, and shrink its case."""
