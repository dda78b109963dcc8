"""Tables with a row for each primitive: its value, its error and its derivative."""
