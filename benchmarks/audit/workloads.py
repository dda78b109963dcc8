"""Four pretrained models, each with an input, and a pass to audit."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch

TEXT = (
    "The lighthouse keeper climbed the stairs at dusk, as he had for thirty years, and lit the lamp. Far out, a trawler"
    " was turning for home with 4 tonnes of herring. He wrote the wind and the pressure in his log, made tea, and"
    " wondered whether the supply boat would come on Thursday, or whether the storm would keep it in the harbour."
)
PRECISIONS = ("float32", "bfloat16", "autocast")


@dataclass(frozen=True)
class Source:
    name: str  # at Hugging Face
    loader: str
    tokens: int = 0  # or else it takes an image
    trains: bool = False
    has_dropout: bool = False


SOURCES = {
    "SmolLM2": Source("HuggingFaceTB/SmolLM2-135M-Instruct", "AutoModelForCausalLM", 64),
    "MiniLM": Source("sentence-transformers/all-MiniLM-L6-v2", "AutoModel", 32),
    "ResNet-50": Source("microsoft/resnet-50", "AutoModelForImageClassification"),
    "distilgpt2": Source("distilbert/distilgpt2", "AutoModelForCausalLM", 32, trains=True),
    "distilgpt2+dropout": Source("distilbert/distilgpt2", "AutoModelForCausalLM", 32, trains=True, has_dropout=True),
}


@dataclass(frozen=True)
class Workload:
    model: Any
    inputs: dict[str, torch.Tensor]
    trains: bool
    casting: Callable[[], contextlib.AbstractContextManager[Any]]

    def run(self, *, steps: bool = False) -> list[torch.Tensor]:
        """The model's output or, if it trains, its gradients. With `steps`, AdamW then changes the parameters."""
        torch.manual_seed(0)
        self.model.zero_grad()
        with torch.set_grad_enabled(self.trains), self.casting():
            output = self.model(**self.inputs)[0]
        if not self.trains:
            return [output]
        output.backward()
        if steps:
            torch.optim.AdamW(self.model.parameters(), lr=1e-4).step()
        return [parameter.grad for parameter in self.model.parameters()]


def load(name: str, precision: str = "float32") -> Workload:
    import transformers

    source, dtype = SOURCES[name], torch.bfloat16 if precision == "bfloat16" else torch.float32
    transformers.logging.disable_progress_bar()
    model = getattr(transformers, source.loader).from_pretrained(source.name, dtype=dtype).train(source.has_dropout)
    if source.tokens:
        ids = transformers.AutoTokenizer.from_pretrained(source.name)(TEXT, return_tensors="pt").input_ids
        assert ids.shape[1] >= source.tokens
        inputs = dict.fromkeys(["input_ids", "labels"][: 1 + source.trains], ids[:, : source.tokens])
    else:
        coarse = torch.randn(1, 3, 28, 28, generator=torch.Generator().manual_seed(0))
        inputs = {"pixel_values": torch.nn.functional.interpolate(coarse, 224, mode="bicubic").to(dtype)}
    return Workload(model, inputs, source.trains, lambda: torch.autocast("cpu", enabled=precision == "autocast"))
