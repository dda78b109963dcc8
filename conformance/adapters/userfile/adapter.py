"""A file of plain functions as a thing under test."""

import bdb
import types
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.adapters.arrays import NumpyArrays, on_host, to_host
from conformance.adapters.kernel_api import Unsupported, listening
from conformance.adapters.periods import fold
from conformance.adapters.protocol import Form, Interface, Observation, Trial, raised
from conformance.adapters.userfile import autograd
from conformance.adapters.userfile.autograd import Arrays
from conformance.adapters.userfile.calls import Application, spread
from conformance.adapters.userfile.chains import Chain
from conformance.adapters.userfile.loading import Module
from conformance.adapters.userfile.reuse import ReuseWatch
from conformance.adapters.userfile.settings import read_arrays, read_declaration
from conformance.adapters.userfile.signatures import BACKWARD
from conformance.inputs.data import Data
from conformance.inputs.layouts import FAR, LAYOUTS
from conformance.results.failures import Failed, Failure
from conformance.specs import SPECS


class FileAdapter:
    def __init__(self, name: str, module: Module) -> None:
        self.name, self._module = name, module
        self._arrays = read_arrays(module)
        self._functions = module.functions()
        self.terms = read_declaration(module, self._arrays)
        self._reuse = {"forward": ReuseWatch(), "backward": ReuseWatch()}

    def close(self) -> None:
        pass

    def observe(self, trial: Trial) -> dict[str, Observation]:
        forms = [*trial.outputs, *filter(None, map(_form, trial.inputs))]
        with warnings.catch_warnings(), self._arrays.allowing(float64=any(f.dtype == np.float64 for f in forms)):
            warnings.simplefilter("ignore")
            has_forward = bool(trial.steps) or trial.op in self._functions
            forward = self._watch(trial, self._forward) if has_forward else Observation(())
            later = {"backward": self._backward, "double_backward": self._double_backward}
            return {
                check: self._watch(trial, later[check]) if check in later and forward.outputs is not None else forward
                for check in trial.checks
            }

    def _watch(self, trial: Trial, compute: Callable[[Trial, "_Arguments"], Sequence[Any]]) -> Observation:
        arguments = _Arguments(self._arrays, self.terms.layouts)
        with listening() as kernels:
            try:
                results = compute(trial, arguments)
                seen = fold(trial, results, on_host) if trial.is_periodic else Observation(tuple(results))
                arguments.check_unchanged()
            except autograd.Incomplete as error:
                gxs = self._download(trial.op, [error.gradients.get(i) for i in range(len(trial.inputs))], ())
                seen = replace(error.named(trial.interface).observation(), partial=tuple(gxs))
            except autograd.NoGradient as error:
                seen = error.observation()
            except Unsupported as error:
                seen = Observation(declined=str(error) or "the function declined")
            except Failed as error:
                seen = Observation(failure=error.failure)
            except bdb.BdbQuit:
                raise KeyboardInterrupt from None
            except SystemExit as error:
                place = self._module.raised_at(error) or self.name
                seen = Observation(failure=Failure("crash", "SystemExit", seen=repr(error.code), place=place))
            except Exception as error:
                seen = self._raised(trial, error)
        fallback = next((f"{name} ran as a fallback" for name, fell_back in kernels.items() if fell_back), None)
        return replace(seen, kernels=tuple(kernels), fallback=fallback)

    def _raised(self, trial: Trial, error: Exception) -> Observation:
        if (place := self._module.raised_at(error)) is None:
            return raised(error)
        is_misspelt = isinstance(error, AttributeError) and isinstance(error.obj, types.ModuleType)
        if is_misspelt or isinstance(error, NameError | ImportError):
            mistake = Failure("mistake", place=place, detail=f"{type(error).__name__}: {error}")
            return replace(raised(error), failure=mistake)
        absent = [trial.interface.operand(i).name for i, x in enumerate(trial.inputs) if x is None]
        names = [name for name in ("torch", "cupy") if name in _imported(self._module)]
        is_undeclared = names and "ARRAYS" not in self._module.namespace and "numpy.ndarray" in str(error)
        advice = f'for arrays of {names[0]}, declare ARRAYS = "{names[0]}"' if is_undeclared else ""
        return raised(error, place=place, seen=tuple(absent) if "None" in str(error) else (), advice=advice)

    def _forward(self, trial: Trial, arguments: "_Arguments") -> Sequence[Any]:
        forward = self._computation(trial).forward
        if trial.is_periodic:  # its results are too big to copy, or to have twice
            return forward(arguments.inputs(trial))
        return self._results(trial, "forward", trial.op, lambda: forward(arguments.inputs(trial)), trial.outputs)

    def _backward(self, trial: Trial, arguments: "_Arguments") -> Sequence[Any]:
        def call() -> Arrays:
            xs, gys = arguments.inputs(trial), arguments.place_all("gy", trial.grad_outputs)
            return self._computation(trial).backward(xs, gys)

        return self._results(trial, "backward", trial.op + BACKWARD, call, list(map(_form, trial.inputs)))

    def _results(
        self, trial: Trial, check: str, function: str, call: Callable[[], Arrays], forms: Sequence[Form | None]
    ) -> Arrays:
        results = call()
        downloaded = self._download(function, results, forms)
        self._reuse[check].check(function, results, downloaded, None if trial.large else call)
        if trial.is_repeat:
            self._reuse[check] = ReuseWatch()  # which lets go of the large results
        return downloaded

    def _double_backward(self, trial: Trial, arguments: "_Arguments") -> Sequence[Any]:
        xs, gys = arguments.inputs(trial), arguments.place_all("gy", trial.grad_outputs)
        varied = [i for i, data in enumerate(trial.grad_grads) if data]
        ggxs = arguments.place_all("ggx", [trial.grad_grads[i] for i in varied])
        forward = self._computation(trial).forward
        gxs, ggys = autograd.second_gradients(self._arrays.module, forward, xs, varied, gys, ggxs)
        present = [i for i, gy in enumerate(gys) if gy is not None]
        return self._download(trial.op, spread(gxs, varied, len(xs)) + spread(ggys, present, len(gys)), ())

    def _computation(self, trial: Trial) -> Application | Chain:
        if not trial.steps:
            application = self._application(trial.interface, trial.attrs)
            return replace(application, inputs=list(map(_form, trial.inputs)), outputs=trial.outputs)
        steps = [(step, self._application(Interface.of(step.op, SPECS[step.op]), step.attrs)) for step in trial.steps]
        fit = (lambda array: array) if set(self.terms.layouts) >= set(LAYOUTS) else self._arrays.contiguous
        return Chain([operand.name for operand in trial.interface.operands], steps, fit)

    def _application(self, interface: Interface, attrs: Mapping[str, Any]) -> Application:
        return Application(interface, attrs, self.terms.bindings(interface), self._functions, self._arrays)

    def _download(self, function: str, results: Arrays, forms: Sequence[Form | None]) -> list[np.ndarray | None]:
        """A Python float has no dtype of its own, so it takes the one that is expected."""
        dtypes = {i: form.dtype for i, form in enumerate(forms) if form and form.dtype.kind not in "iub"}
        try:
            return [
                y if y is None else np.array(y, dtypes.get(i)) if type(y) is float else to_host(y)
                for i, y in enumerate(results)
            ]
        except TypeError as error:
            place = self._module.where(function)
            raise Failed(Failure("mistake", place=place, detail=f"from {function}, {error}")) from None


class _Arguments:
    """The arrays that one check hands to the file."""

    def __init__(self, arrays: NumpyArrays, layouts: tuple[str, ...]) -> None:
        self._arrays, self._layouts = arrays, layouts
        self._placed: list[tuple[str, Data, Any]] = []

    def inputs(self, trial: Trial) -> list[Any]:
        return [self._place(f"the input {trial.interface.operand(i).name}", x) for i, x in enumerate(trial.inputs)]

    def place_all(self, name: str, data: Sequence[Data | None]) -> list[Any]:
        return [self._place(f"the upstream gradient {name}", item) for item in data]

    def check_unchanged(self) -> None:
        for name, data, array in self._placed if self._arrays.name != "jax" else ():
            if not data.is_in(array, on_host):
                raise Failed(Failure("changed_input", name))

    def _place(self, name: str, data: Data | None) -> Any:
        if data is None:
            return None
        if data.layout == FAR:  # a file that cannot take it has refused the case
            array = self._arrays.place_far(data.array())
        else:
            substitute = next(layout for layout in self._layouts if layout not in ("broadcast", FAR))
            array = self._arrays.place(data.array(None if data.layout in self._layouts else substitute))
        self._placed.append((name, data, array))
        return array


def _imported(module: Module) -> set[str]:
    return {item.__name__.partition(".")[0] for item in module.namespace.values() if isinstance(item, types.ModuleType)}


def _form(data: Data | None) -> Form | None:
    return None if data is None else Form(data.shape, data.values.dtype)
