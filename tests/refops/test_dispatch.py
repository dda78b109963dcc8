import threading

import numpy as np
import pytest
from numpy.testing import assert_allclose

import refops
from refops import Variable, grad
from refops.device import HOST, backend_of
from refops.protocol import Native, Refused
from refops.tracing import record_kernel


@pytest.fixture
def native_silu(monkeypatch):
    """A host kernel for vectors, whose backward declines negative upstream gradients."""

    def forward(x):
        sigmoid = 1 / (1 + np.exp(-x))

        def backward(gys, needed):
            if (gys[0] < 0).any():
                raise Refused("negative")
            record_kernel("mine.backward")
            return [gys[0] * sigmoid * (1 + x * (1 - sigmoid))]

        record_kernel("mine.forward")
        return x * sigmoid, backward

    native = Native(forward, lambda x: None if x.ndim == 1 else "only vectors")
    monkeypatch.setitem(backend_of(HOST).natives, "silu", native)


def passes(x, gy=None, **options):
    x = Variable(x)
    with refops.trace() as calls:
        (gx,) = grad(refops.silu(x), x, gy, **options)
    return gx.array, [(call.op, call.check, call.kernel.startswith("mine"), call.fallback) for call in calls]


@pytest.mark.usefixtures("native_silu")
class TestChoosingAKernel:
    x = np.array([0.5, -1.0])

    def test_auto_prefers_the_native_kernel_and_never_avoids_it(self):
        native, native_calls = passes(self.x)
        with refops.using(native="never"):
            generic, generic_calls = passes(self.x)
        assert native_calls == [("silu", "forward", True, None), ("silu", "backward", True, None)]
        assert generic_calls == [("silu", "forward", False, None), ("silu", "backward", False, None)]
        assert_allclose(native, generic)

    def test_a_refusal_on_a_full_backend_is_no_fallback(self):
        with refops.using(native="always"):
            assert passes(self.x[None])[1][0] == ("silu", "forward", False, None)

    def test_create_graph_and_a_refusal_bypass_the_native_backward(self):
        native = passes(self.x)[0]
        for sign, options in [(1, {"create_graph": True}), (-1, {})]:
            gx, calls = passes(self.x, sign * np.ones(2), **options)
            assert [call[2] for call in calls] == [True, False]
            assert_allclose(gx, sign * native)


class TestFallback:
    def test_the_trace_says_why_and_the_result_comes_back(self):
        x = Variable(refops.copy(np.array([-1.0, 2.0]), "intel64"))
        with refops.trace() as calls:
            (gx,) = grad(refops.relu(x), x)
        assert [call.check for call in calls] == ["forward", "backward"]
        assert all("float64" in call.fallback and call.kernel.startswith("numpy.") for call in calls)
        assert gx.device == x.device

    def test_backward_keeps_the_policy_of_forward(self):
        x = Variable(refops.copy(np.float32([-1, 2]), "intel64"))
        with refops.using(native="always"):
            y = refops.relu(x)
        with pytest.raises(refops.FallbackError, match="relu: cannot stay on @intel64"):
            grad(y, x, create_graph=True)


def test_operands_on_two_devices_are_an_error_that_names_both():
    x = np.ones((2, 2), np.float32)
    with pytest.raises(ValueError, match="linear: x is on @numpy, but W is on @intel64"):
        refops.linear(x, refops.copy(x, "intel64"))


def test_arguments_are_validated_before_any_kernel_runs():
    message = r"convolution_2d: W expects 5 input channels \(shape \(2, 5, 3, 3\), groups=1\), but x has 3"
    with refops.trace() as calls, pytest.raises(ValueError, match=message):
        refops.convolution_2d(np.ones((1, 3, 4, 4)), np.ones((2, 5, 3, 3)))
    assert calls == []


def test_settings_and_traces_stay_in_their_thread():
    results = []
    with refops.using(graph=False), refops.trace() as calls:
        thread = threading.Thread(target=lambda: results.append(Variable(np.ones(2)) * 2))
        thread.start()
        thread.join()
    assert results[0].requires_grad
    assert calls == []


def test_an_unknown_policy_is_refused():
    with pytest.raises(ValueError, match="native must be"), refops.using(native="sometimes"):
        pass
