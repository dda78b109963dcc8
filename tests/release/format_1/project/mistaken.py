"""An adapter file whose only failures are mistakes in how it is written."""

import numpy as np


def exp(x):
    return np.exponential(x)


def log(x):
    np.log(x)


def tanh(x):
    return np.tanh(x)
