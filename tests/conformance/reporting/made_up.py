"""Reports made without a run."""

from conformance.results.failures import Failure
from conformance.results.model import BackendInfo, Call, Pair, Report, Result, Unjudged

MARKUP = """</script><img src=x onerror="document.title='run'"> ]]> <!-- &amp; ``` `x` a|b \\| **c** [d](e) $(id)"""
CONTROLS = "\x00\x1b[31m\n\r\t\x85\u2028\u202e\ufffe"
HOSTILE = f"{MARKUP}{CONTROLS}\ud800-\udc80"
SPELT = MARKUP + r"\x00\x1b[31m\n\r\t\x85\u2028\u202e\ufffe\ud800-\udc80"


def result(verdict="pass", *, op="relu", name="a", backend="@numpy", check="forward", dtype="float32", **fields):
    fields = {"score": 0.1} | fields if verdict == "pass" else {"reason": f"why {verdict}"} | fields
    return Result(f"{op}/{name}", op, dtype, check, backend, verdict, **fields)


def pair(*failures, backends=("@numpy", "mine.py")):
    return Pair(backends, "relu", "float32", "forward", 4, 1, len(failures), 0.5, failures)


def report(*results, pairs=(), transfers=(), **fields):
    backends = tuple(BackendInfo(name, {"lib": "1.0"}) for name in dict.fromkeys(r.backend for r in results))
    return Report(
        results, tuple(pairs), tuple(transfers), **{"seed": 0, "complete": True, "backends": backends} | fields
    )


def call(order, module, verdict="pass", *, op="aten.mm", check="forward", makes_non_finite=False, **fields):
    """A result of an audit."""
    if verdict == "fail":
        fields = {"reason": f"y is off in call {order}", "failure": Failure("value", "y")} | fields
    where = Call(module, order, ((4, 8), (8, 2)), makes_non_finite)
    return Result(f"{module}/{op}#{order}", op, "float32", check, "Model", verdict, call=where, **fields)


def audit(*results, unjudged=(), **fields):
    fields = {"backends": (BackendInfo("Model", {"torch": "2"}),)} | fields
    return report(*results, suite="audit", unjudged=tuple(Unjudged(*calls) for calls in unjudged), **fields)


def hostile_audit():
    names = {"op": HOSTILE, "reason": HOSTILE, "precision": HOSTILE, "score": 2.0}
    return audit(
        call(0, HOSTILE, "fail", makes_non_finite=True, rerun=HOSTILE, **names),
        call(1, HOSTILE, "inconclusive", **names),
        call(2, "", score=0.5),
        unjudged=[(HOSTILE, HOSTILE, 2)],
        backends=(BackendInfo("Model", {}, hints={"x": HOSTILE}),),
    )


def hostile_report():
    """Every name and message that comes from outside holds markup and control characters."""
    names = {"op": HOSTILE, "name": HOSTILE, "backend": HOSTILE, "reason": HOSTILE, "file": HOSTILE}
    return report(
        result("fail", kernels=(HOSTILE,), **names),
        result("unsupported", check="backward", **names),
        pairs=[pair(HOSTILE, backends=(HOSTILE, "@numpy"))],
        backends=(BackendInfo(HOSTILE, {HOSTILE: HOSTILE}, missing_ops=(HOSTILE,), hints={"x": HOSTILE}),),
        unavailable={HOSTILE: HOSTILE},
        stale=(HOSTILE,),
    )


def is_printable(text):
    return text.replace("\n", "").isprintable()
