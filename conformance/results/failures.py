"""A failure as data: a kind and fields. Its message is made from those, and nothing reads the message back."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal[
    "value", "exact_value", "literal", "shape", "dtype", "count", "missing", "device",
    "exception", "no_exception", "mistake", "bad_case", "changed_input", "reused_result",
    "underrun", "overrun", "unwritten", "crash", "timeout", "given_up", "unbuilt", "format_1",
]  # fmt: skip
CRASHES: tuple[Kind, ...] = ("crash", "timeout", "given_up")
# The bound that a value broke. The probable one also limits the root mean square of a tensor's errors.
Bound = Literal["", "proven", "probable", "probable_rms"]
Scalar = bool | int | float | str | None

# The symptoms that triage treats in a way of their own.
VALUES, IMPRECISE, SHAPE = "wrong values", "imprecise values", "wrong shape"


@dataclass(frozen=True)
class Failure:
    """Why a check failed or crashed. docs/reports.md lists the fields that each kind fills."""

    kind: Kind
    subject: str = ""  # the tensor, function, exception class or signal that it is about
    index: tuple[int, ...] = ()  # of the worst element
    seen: Scalar | tuple[Scalar, ...] = None
    expected: Scalar | tuple[Scalar, ...] = None
    allowed: Scalar = None  # the error that rounding can explain
    score: Scalar = None
    place: str | None = None  # in the source of what is under test
    detail: str = ""  # free text, such as an exception's own message: it is shown, and decides nothing
    levels: tuple[str, ...] = ()  # the precision levels at which it would pass
    possible_levels: tuple[str, ...] = ()  # each level that would hide it, if only by a bound too wide to tell
    advice: str = ""  # free text on what to do about it
    in_generic_body: bool = False  # whether it is in a device's generic body, while the native kernel did better
    bound: Bound = ""
    bits: int | None = None  # operands with so many bits of fraction would cause errors of this size

    @property
    def message(self) -> str:
        text = "; ".join(filter(None, [MESSAGES[self.kind](self), self.advice]))
        return f"in the generic body: {text}" if self.in_generic_body else text

    @property
    def symptom(self) -> str:
        """What failures with one cause have in common: it leaves out all that varies from case to case."""
        match self.kind:
            case "value" | "exact_value" | "literal":
                return IMPRECISE if self.levels else VALUES
            case "shape" | "dtype":
                return f"wrong {self.kind}"
            case "exception" if self.place:
                return f"{self.subject} at {self.place}"
            case "timeout":
                return self.kind
            case "format_1":
                return self.subject
        return " ".join(filter(None, [self.kind, self.subject, self.place]))


class Failed(Exception):
    """Carries a failure from where it is noticed to where the observation is made."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure)
        self.failure = failure

    def __str__(self) -> str:
        return self.failure.message


def storable(number: Any) -> Scalar:
    """A number as JSON can hold it. That has no NaN and no infinity, so those become the text that `float` reads."""
    number = number.item() if hasattr(number, "item") else number
    return number if not isinstance(number, complex) and math.isfinite(number) else str(number)


def element_name(tensor: str, index: tuple[int, ...]) -> str:
    return f"{tensor}[{','.join(map(str, index))}]" if index else tensor


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _value(f: Any) -> str:
    """With enough digits to tell the two values apart."""
    seen, value, allowed, score = map(float, (f.seen, f.expected, f.allowed, f.score))
    digits = next((n for n in range(3, 17) if abs(seen - value) > abs(value) * 10.0 ** (2 - n)), 17)
    digits = digits if math.isfinite(seen - value) else 6
    line = f"{element_name(f.subject, f.index)} = {seen:.{digits}g}, expected {value:.{digits}g}"
    if not math.isfinite(value):
        return line
    if not score < 1e15:
        return f"{line} ± {allowed:.2g}"
    times = f"{float(f'{score:.2g}'):,.0f}" if score >= 10 else f"{math.ceil(score * 10) / 10:g}"
    like = f", and errs like {f.bits}-bit operands" if f.bits else ""
    if f.bound == "probable_rms":
        return f"{line}; the root mean square error of {f.subject} is {times} x the probable bound{like}"
    bound = f"; breaks the {f.bound} bound{like}" if f.bound else ""
    return f"{line} ± {allowed:.2g} ({times} x the allowed error){bound}"


def _exact_value(f: Any) -> str:
    valid = " or ".join(map(str, f.expected[:4])) + " ..." * (len(f.expected) > 4)
    return f"{element_name(f.subject, f.index)} = {f.seen}, expected {valid}"


def _count(f: Any) -> str:
    if f.subject:
        return f"expected the gradients ({f.subject}), but got {f.seen}"
    return f"expected {counted(f.expected, 'result')}, got {f.seen}"


def _exception(f: Any) -> str:
    absent = f", with {' and '.join(f.seen)} absent" if f.seen else ""
    return f"{f.subject}: {f.detail}" + (f" (at {f.place}{absent})" if f.place else "")


def _unwritten(f: Any) -> str:
    first = element_name("out", f.index)
    return f"{f.subject} left {f.seen:,} of {counted(f.expected, 'element')} of out unwritten, from {first} on"


def _death(ending: str, f: Any) -> str:
    return ending + (f" in {f.place}" if f.place else "") + (f", after printing: {f.detail}" if f.detail else "")


def _crash(f: Any) -> str:
    match f.subject:
        case "exit":
            return _death(f"exited with status {f.seen}", f)
        case "silence":
            return _death("stopped answering", f)
        case "SystemExit":
            return f"sys.exit({f.seen}) at {f.place}"
        case "device":
            return f.detail
    return _death(f"killed by {f.subject}", f)


MESSAGES: dict[Kind, Callable[[Any], str]] = {
    "value": _value,
    "exact_value": _exact_value,
    "literal": lambda f: (
        f"{element_name(f.subject, f.index)} = {float(f.seen):.7g}, but the case expects {float(f.expected):.7g}"
    ),
    "shape": lambda f: f"{f.subject} has shape {f.seen}, expected {f.expected}",
    "dtype": lambda f: f"{f.subject} has dtype {f.seen}, expected {f.expected}",
    "count": _count,
    "missing": lambda f: f"{f.subject} is None, expected an array of shape {f.expected}",
    "device": lambda f: f"{f.subject} is on {f.seen}, not on {f.expected}",
    "exception": _exception,
    "no_exception": lambda f: f"expected {f.expected}, but got {f.detail or 'no exception'}",
    "mistake": lambda f: f"mistake at {f.place}: {f.detail}",
    "bad_case": lambda f: f.detail,
    "changed_input": lambda f: f"{f.subject} was changed",
    "reused_result": lambda f: f"{f.subject} returns the same memory again, so each call destroys the last result",
    "underrun": lambda f: f"{f.subject} wrote {counted(f.seen, 'element')} before the start of out",
    "overrun": lambda f: f"{f.subject} wrote {counted(f.seen, 'element')} past the end of out",
    "unwritten": _unwritten,
    "crash": _crash,
    "timeout": lambda f: _death(f"timed out after {f.expected:g} s", f),
    "given_up": lambda f: f"not run: given up on after it died on all {f.seen} shapes tried",
    "unbuilt": lambda f: f"it could not be built: {f.detail}",
    "format_1": lambda f: f.detail,
}
