"""Judging what backends did: against the oracle, against each other, and in transfers."""
