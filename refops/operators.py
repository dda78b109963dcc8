"""Connects Variable's operators and `backward` to the functions that implement them."""

from refops.autodiff import backward
from refops.impl import elementwise
from refops.impl.indexing import get_item
from refops.impl.linear import matmul
from refops.impl.shape import transpose
from refops.variable import OPERATIONS


def install() -> None:
    """Fill `OPERATIONS`. The package does so once, on import."""
    unary = elementwise.negative, elementwise.absolute
    binary = elementwise.add, elementwise.subtract, elementwise.multiply, elementwise.divide, elementwise.power
    comparisons = elementwise.less, elementwise.less_equal, elementwise.equal, elementwise.not_equal
    for function in (*unary, *binary, *comparisons, matmul, transpose, get_item, backward):
        OPERATIONS[function.__name__] = function
