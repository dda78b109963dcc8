"""Which backends there are, and opening one by name."""

import importlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

import refops
from conformance.adapters.devices import DeviceAdapter
from conformance.adapters.protocol import Adapter
from conformance.errors import UsageError
from conformance.options import Options
from conformance.suite.case import HERE, Case
from conformance.suite.dtypes import numpy_dtype
from refops.device import KINDS, NUMBERED_KINDS, backend_module, backend_of, parse_device

PROVISIONED = ("intel64", "opencl")


@dataclass(frozen=True)
class Availability:
    name: str
    versions: dict[str, str] | None  # if it is available
    reason: str | None = None  # if not: why, and how to get it


def survey_devices() -> list[Availability]:
    """Each device that this machine has, and each kind that it lacks."""
    found = []
    for kind in KINDS:
        try:
            count = backend_module(kind).device_count()
        except refops.DeviceUnavailable as error:
            found.append(Availability(f"@{kind}", None, str(error)))
            continue
        for name in [f"@{kind}:{index}" for index in range(count)] if kind in NUMBERED_KINDS else [f"@{kind}"]:
            try:
                found.append(Availability(name, backend_of(refops.get_device(name)).versions()))
            except refops.DeviceUnavailable as error:
                found.append(Availability(name, None, str(error)))
    return found


def open_adapter(specifier: str, options: Options) -> Adapter:
    try:
        return DeviceAdapter(specifier, options.native)
    except (refops.DeviceUnavailable, ValueError, TypeError) as error:
        raise UsageError(str(error)) from None


def backend_name(specifier: Any) -> str:
    """The name that reports give a backend, whether or not it is available."""
    try:
        return str(parse_device(specifier))
    except (ValueError, TypeError):
        return str(specifier)


def provision(kind: str, announce: Callable[[str], None]) -> None:
    """Install what a kind of device needs."""
    module = {"intel64": "intel64.provision", "opencl": "opencl_runtime"}[kind]
    try:
        importlib.import_module(f"refops.backends.{module}").provision(announce)
    except refops.DeviceUnavailable as error:
        raise UsageError(str(error)) from None


def why_invalid(case: Case) -> str | None:
    """What the library has against a case's shapes, attributes or devices. It reads no data, so it is quick."""
    try:
        for device in [*(step.device for step in case.steps), *([case.attrs["dst"]] if case.op == "copy" else [])]:
            if device != HERE:
                parse_device(device)
        if op := getattr(getattr(refops, case.op, None), "op", None):
            op.validate(
                [x and np.broadcast_to(np.zeros((), numpy_dtype(x.dtype)), x.shape) for x in case.inputs],
                dict(case.attrs),
            )
    except (ValueError, TypeError, IndexError) as error:
        return str(error)
    return None
