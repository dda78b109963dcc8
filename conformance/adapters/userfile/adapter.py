"""A file of plain functions as a thing under test."""

import bdb
import types
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.adapters.arrays import on_host, to_host
from conformance.adapters.kernel_api import Unsupported, listening
from conformance.adapters.periods import fold
from conformance.adapters.protocol import Form, Interface, Observation, Trial, raised
from conformance.adapters.triton_interpreter import advice_without_gpu, excusing_interpreter
from conformance.adapters.userfile import autograd
from conformance.adapters.userfile.arguments import Arguments
from conformance.adapters.userfile.autograd import Arrays
from conformance.adapters.userfile.calls import Application, spread
from conformance.adapters.userfile.chains import Chain
from conformance.adapters.userfile.loading import Module
from conformance.adapters.userfile.reuse import ReuseWatch
from conformance.adapters.userfile.settings import read_arrays, read_declaration
from conformance.adapters.userfile.signatures import BACKWARD
from conformance.inputs.data import Data
from conformance.inputs.layouts import LAYOUTS
from conformance.results.failures import Failed, Failure
from conformance.specs import SPECS

_WRITE_TO_BROADCAST = ("is read-only", "refers to a single memory location")  # in NumPy's words, and in torch's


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
        wide = trial.dtype in ("int64", "uint64") or any(form.dtype == np.float64 for form in _forms(trial))
        with warnings.catch_warnings(), self._arrays.allowing(wide=wide):
            warnings.simplefilter("ignore")
            has_forward = bool(trial.steps) or trial.op in self._functions
            forward = self._watch(trial, "forward") if has_forward else Observation(())
            later = ("backward", "double_backward") if forward.outputs is not None else ()
            return {check: self._watch(trial, check) if check in later else forward for check in trial.checks}

    def _watch(self, trial: Trial, check: str) -> Observation:
        compute = {"forward": self._forward, "backward": self._backward, "double_backward": self._double_backward}
        with listening() as kernels:
            try:
                self._check_formats(trial)
                arguments = Arguments(self._arrays, self.terms.layouts, *self._writes(trial, check))
                results = excusing_interpreter(compute[check], trial, arguments)
                seen = fold(trial, results, on_host) if trial.is_periodic else Observation(tuple(results))
                arguments.check_writes()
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

    def _check_formats(self, trial: Trial) -> None:
        """Decline a trial if the library has no array for one of its inputs or outputs."""
        for form in _forms(trial):
            if self._arrays.stored_shape(form.shape, form.dtype)[:1] != form.shape[:1] and trial.is_periodic:
                raise Unsupported("a period cannot run along an axis that is packed")

    def _writes(self, trial: Trial, check: str) -> tuple[str | None, tuple[str, ...]]:
        """The function that a check calls, and the arguments that it may write to. Two checks run on copies."""
        if trial.steps:
            return None, ()
        forward, backward = self.terms.writable(trial.interface)
        if check == "forward":
            return trial.op, forward
        return trial.op + BACKWARD, backward if check == "backward" else ()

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
        advice = (
            f'for arrays of {names[0]}, declare ARRAYS = "{names[0]}"' if is_undeclared else advice_without_gpu(error)
        )
        if any(words in str(error) for words in _WRITE_TO_BROADCAST):
            advice = "if it writes to an input on purpose, declare that in MUTATES"
        return raised(error, place=place, seen=tuple(absent) if "None" in str(error) else (), advice=advice)

    def _forward(self, trial: Trial, arguments: Arguments) -> Sequence[Any]:
        forward = self._computation(trial, arguments).forward
        if trial.is_periodic:  # its results are too big to copy, or to have twice
            return forward(arguments.inputs(trial))
        return self._results(trial, "forward", trial.op, lambda: forward(arguments.inputs(trial)), trial.outputs)

    def _backward(self, trial: Trial, arguments: Arguments) -> Sequence[Any]:
        def call() -> Arrays:
            xs, gys = arguments.inputs(trial), arguments.upstream("gy", trial.grad_outputs)
            return self._computation(trial, arguments).backward(xs, gys)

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

    def _double_backward(self, trial: Trial, arguments: Arguments) -> Sequence[Any]:
        xs, gys = arguments.inputs(trial), arguments.upstream("gy", trial.grad_outputs)
        varied = [i for i, data in enumerate(trial.grad_grads) if data]
        ggxs = arguments.upstream("ggx", [trial.grad_grads[i] for i in varied])
        forward = self._computation(trial, arguments).forward_on_copies
        gxs, ggys = autograd.second_gradients(self._arrays.module, forward, xs, varied, gys, ggxs)
        present = [i for i, gy in enumerate(gys) if gy is not None]
        return self._download(trial.op, spread(gxs, varied, len(xs)) + spread(ggys, present, len(gys)), ())

    def _computation(self, trial: Trial, arguments: Arguments) -> Application | Chain:
        if not trial.steps:
            application = self._application(trial.interface, trial.attrs, arguments)
            return replace(application, inputs=list(map(_form, trial.inputs)), outputs=trial.outputs)
        steps = [
            (step, self._application(Interface.of(step.op, SPECS[step.op]), step.attrs, arguments))
            for step in trial.steps
        ]
        fit = (lambda array: array) if set(self.terms.layouts) >= set(LAYOUTS) else self._arrays.contiguous
        return Chain([operand.name for operand in trial.interface.operands], steps, fit)

    def _application(self, interface: Interface, attrs: Mapping[str, Any], arguments: Arguments) -> Application:
        bindings, writable = self.terms.bindings(interface), self.terms.writable(interface)
        return Application(interface, attrs, bindings, self._functions, self._arrays, writable, arguments)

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


def _imported(module: Module) -> set[str]:
    return {item.__name__.partition(".")[0] for item in module.namespace.values() if isinstance(item, types.ModuleType)}


def _forms(trial: Trial) -> list[Form]:
    return [*trial.outputs, *filter(None, map(_form, trial.inputs))]


def _form(data: Data | None) -> Form | None:
    return None if data is None else Form(data.shape, data.values.dtype)
