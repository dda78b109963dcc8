"""A built-in adapter's results come from the hardware that its name says. None of this needs a GPU."""

import onnxruntime
import pytest

import conformance

CASES = "{op: relu, cases: {name: a, inputs: {x: [3]}, checks: forward}}"
BESIDE_AN_ACCELERATOR = """
import os, sys, conformance, jax.extend
os.environ.pop("XLA_PYTHON_CLIENT_PREALLOCATE", None)
def start():
    print("started with preallocation", os.environ.get("XLA_PYTHON_CLIENT_PREALLOCATE", "on"))
jax.extend.backend.register_backend_factory("abacus", start, priority=1000)
try:
    print(dict(conformance.run("a.yaml", backends=sys.argv[1], in_process=True).counts()))
except conformance.UsageError:
    pass
"""


@pytest.mark.parametrize(
    ("backend", "told"), [("jax", "{'pass': 1}"), ("jax:abacus", "started with preallocation false")]
)
def test_jax_starts_an_accelerator_only_when_asked_and_reserves_none_of_it(shell, write_file, backend, told):
    write_file("a.yaml", CASES)
    write_file("beside.py", BESIDE_AN_ACCELERATOR)
    done = shell("python", "beside.py", backend)
    assert [line for line in done.output.splitlines() if line.startswith(("started", "{"))] == [told], done.output


def test_what_an_onnxruntime_provider_leaves_to_the_cpu_is_no_pass(write_file):
    """The Azure provider has no kernels."""
    report = conformance.run(write_file("a.yaml", CASES), backends="onnxruntime:azure", in_process=True)
    assert [(r.verdict, r.reason) for r in report.results] == [
        ("unsupported", "AzureExecutionProvider would leave Relu in this dtype to the CPU")
    ]
    assert report.exit_status == 2


def test_onnxruntime_is_asked_for_cuda_without_tf32_or_a_second_try_on_the_cpu(write_file, monkeypatch):
    asked = []

    def session(model, options, **settings):
        asked.append((options.get_session_config_entry("session.disable_cpu_ep_fallback"), settings))
        raise conformance.Unsupported

    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: ["CUDAExecutionProvider"])
    monkeypatch.setattr(onnxruntime, "InferenceSession", session)
    conformance.run(write_file("a.yaml", CASES), backends="onnxruntime:cuda", in_process=True)
    assert asked[0] == ("1", {"providers": [("CUDAExecutionProvider", {"use_tf32": "0"})], "enable_fallback": False})
