"""Each front end records a `Program` from formulas in one language."""
