"""Sizes that are written with symbols, as in `4*N+1` or `(K+127)//128`."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

Point = Mapping[str, Any]

SYMBOL = re.compile(r"[A-Z][A-Z0-9_]*")
_ARITHMETIC = re.compile(rf"(?:{SYMBOL.pattern}+|[0-9]{{1,18}}+(?!\w)|[-+*/() ]){{1,200}}")
_LEADING_ZEROS = re.compile(r"\b0+(?=[0-9])")
_OPERATORS: dict[type, Callable[..., int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}


def size_at(size: int | str, point: Point) -> int:
    """A size: a number, or numbers and symbols joined by `+`, `-`, `*`, `//` and parentheses, as in Python."""
    if isinstance(size, int):
        return size
    try:
        return _value(_parsed(size), point)
    except SyntaxError:
        rule = "a size is a whole number, or upper-case symbols as in N, 4*N+1 or (K+127)//128"
        raise ValueError(f"{rule}, not {size[:80]!r}") from None
    except ZeroDivisionError:
        raise ValueError(f"the size {size} divides by zero") from None


def with_sizes(value: Any, point: Point) -> Any:
    """An attribute, with each size symbol in it replaced by its size."""
    if isinstance(value, list):
        return [with_sizes(item, point) for item in value]
    return point.get(value, value) if isinstance(value, str) and SYMBOL.fullmatch(value) else value


@lru_cache(maxsize=1024)
def _parsed(size: str) -> ast.expr:
    if not _ARITHMETIC.fullmatch(size):
        raise SyntaxError
    return ast.parse(_LEADING_ZEROS.sub("", size.strip()), mode="eval").body


def _value(node: ast.expr, point: Point) -> int:
    match node:
        case ast.Name(symbol):
            if symbol not in point:
                raise ValueError(f"the size symbol {symbol} has no values; give them under sweep")
            if type(point[symbol]) is not int:
                raise ValueError(f"the size {symbol} must be a whole number, not {point[symbol]!r}")
            return point[symbol]
        case ast.Constant(int(number)):
            return number
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(left, point), _value(right, point))
        case ast.UnaryOp(sign, operand):
            return _OPERATORS[type(sign)](_value(operand, point))
    raise SyntaxError
