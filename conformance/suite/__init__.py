"""From YAML files to cases: reading them, expanding sweeps, and choosing the points of the quick and full suites."""
