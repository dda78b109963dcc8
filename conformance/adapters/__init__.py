"""The things under test. No other part of the harness knows what they are."""
