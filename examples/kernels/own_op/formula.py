"""What the op means, in plain NumPy. The oracle derives its gradients and tolerances from this."""

import numpy as np


def soft_cap(x: np.ndarray, *, cap: float = 30.0) -> np.ndarray:
    return cap * np.tanh(x / cap)
