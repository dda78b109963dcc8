"""What becomes of each call: a result, or a count among those that were not judged."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import torch

from conformance.adapters.kernel_api import Unsupported
from conformance.auditing import saved_calls
from conformance.auditing.calls import OpCall
from conformance.auditing.judging import Judge, Outcome
from conformance.auditing.places import Place
from conformance.auditing.special_values import Special, origin_flags
from conformance.checks.diagnosis import Levels
from conformance.errors import UsageError
from conformance.pytorch.numbers import dtype_name
from conformance.pytorch.ops import name_of
from conformance.reporting.quoting import shell_line
from conformance.results.model import Call, Findings, Result, Unjudged, Verdict
from conformance.triage import failures_folder

BACKEND = "torch"
_MOST_SAVED = 1 << 30  # bytes. A fault in a product fails in every layer, and each call holds its weights


class Ledger:
    def __init__(
        self, precision: Levels, out: Path | None, emit: Callable[[Findings], None], imports: Sequence[str] = ()
    ) -> None:
        self._judge, self._out, self._emit = Judge(precision), out, emit
        self._folder = out and out.absolute()  # the model's code may change the working directory
        self._unjudged: Counter[tuple[str, str, bool]] = Counter()
        self._cases: Counter[tuple[str, str, str]] = Counter()
        self._saved, self._imports = 0, [word for name in imports for word in ("--import", name)]

    def leave(self, op: str, reason: str, count: int = 1, *, counts: bool = True) -> None:
        """Note calls that were not judged, for the next `flush`. `counts` is as in `Unjudged`."""
        if count:
            self._unjudged[op, reason, counts] += count

    def miss(self, what: str, reason: str) -> None:
        """Note something unjudged that the audit cannot pass without."""
        self._emit(Findings(unjudged=(Unjudged(what, reason, 1, counts=False, essential=True),)))

    def flush(self, *results: Result) -> None:
        unjudged = tuple(Unjudged(op, why, n, counts) for (op, why, counts), n in self._unjudged.items())
        self._unjudged.clear()
        self._emit(Findings(results, unjudged=unjudged))

    def blank(
        self, call: OpCall, outputs: list[torch.Tensor], place: Place, order: int, given: Special, made: Special
    ) -> Result:
        """A result with no verdict yet. `given` is the worst of its inputs, and `made` that of its outputs."""
        op, tensors = name_of(call.op), [*call.tensors, *outputs]
        self._cases[place.module, op, place.check] += 1
        case = f"{place.module}/{op}#{self._cases[place.module, op, place.check]}".removeprefix("/")
        main = next((x for x in (*outputs, *tensors) if x.is_floating_point()), tensors[0])
        where = Call(place.module, order, tuple(tuple(x.shape) for x in call.tensors), *origin_flags(given, made))
        dtype, kernel = dtype_name(main.dtype), f"{call.op} on {main.device}"
        return Result(case, op, dtype, place.check, BACKEND, "unsupported", kernels=(kernel,), call=where)

    def judge(self, blank: Result, call: OpCall, outcome: Outcome, *, is_finite: bool) -> Verdict:
        """`call` has the inputs as they were before it ran."""
        try:
            result, part = self._judge.result(blank, call, outcome, is_finite=is_finite)
        except Unsupported as error:
            self.decline(blank, str(error))
            return "unsupported"
        try:
            if result.failure:
                result = replace(result, rerun=self._rerun(result, part, outcome))
        except UsageError as error:
            result = replace(result, rerun=f"the same audit; this call was not saved: {error}")
        finally:  # Ctrl-C must not lose the failure
            self.flush(result)
        return result.verdict

    def decline(self, blank: Result, reason: str) -> None:
        """A call that made a NaN gets a result even so, since the report names the first that did."""
        self.leave(blank.op, reason.removeprefix(f"{blank.op} ").removeprefix(f"{blank.op.removesuffix('_')} "))
        if blank.call and (blank.call.makes_non_finite or blank.call.makes_nan):
            self.flush(replace(blank, reason=reason))

    def _rerun(self, result: Result, call: OpCall, outcome: Outcome) -> str:
        assert result.call
        if not (self._out and self._folder):
            return "the same audit; with out= it saves this call"
        if self._saved > _MOST_SAVED:
            return f"the same audit with only={result.call.module!r}; the calls saved so far take over 1 GB"
        self.flush()  # the first findings clear away what an earlier run saved
        facts = {"module": result.call.module, "check": result.check, "precision": self._judge.precision}
        facts["digest"] = saved_calls.digest_of(outcome.outputs)
        name = saved_calls.save(self._folder, call, facts).name
        self._saved += (self._folder / failures_folder.NAME / name).stat().st_size
        file = failures_folder.within(self._out) / name
        return shell_line(["refops", "audit", str(file), *self._imports, "--out", str(saved_calls.rerun_folder(file))])
