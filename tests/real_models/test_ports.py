"""A port of a pretrained model, against the model itself."""

import copy

import pytest
import torch

import conformance

pytestmark = pytest.mark.models


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_a_port_of_smollm2_passes_until_a_residual_is_lost(dtype):
    from transformers import AutoModel

    reference = AutoModel.from_pretrained(
        "HuggingFaceTB/SmolLM2-135M-Instruct", dtype=torch.float32, num_hidden_layers=2
    )
    port = copy.deepcopy(reference).to(dtype)
    tokens = torch.randint(100, 5000, (1, 16), generator=torch.Generator().manual_seed(0))

    def audited():
        with conformance.audit(port, reference=reference) as audit, torch.no_grad():
            port(tokens)
        return audit.report

    stock = audited()
    assert (stock.exit_status, stock.unjudged) == (0, ())
    assert stock.counts()["pass"] >= 29
    whole = port.layers[0].forward
    port.layers[0].forward = lambda x, **options: whole(x, **options) - x
    assert [result.case for result in audited().failed_results(strict=False)] == ["layers.0/LlamaDecoderLayer#1"]
