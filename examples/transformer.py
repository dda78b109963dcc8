"""One transformer block learns to continue sequences that count up in steps of 1, 2 or 3.

Usage: python examples/transformer.py [numpy | intel64 | opencl:0 | cupy:0]
"""

import numpy as np
from training import Weights, main

import refops

BATCH, LENGTH, TOKENS, HEADS, HEAD_WIDTH = 16, 8, 10, 2, 8
WIDTH = HEADS * HEAD_WIDTH


def counting_sequences(rng: np.random.Generator) -> list[np.ndarray]:
    """Tokens, the token that follows each, and the cosines and sines that encode their positions."""
    start, step = rng.integers(TOKENS, size=(BATCH, 1)), rng.integers(1, 4, size=(BATCH, 1))
    tokens = (start + step * np.arange(LENGTH + 1)) % TOKENS
    angles = np.outer(np.arange(LENGTH), 100 ** -(np.arange(0, HEAD_WIDTH, 2) / HEAD_WIDTH)).astype(np.float32)
    return [tokens[:, :-1], tokens[:, 1:], np.cos(angles), np.sin(angles)]


def initial_weights(rng: np.random.Generator) -> dict[str, np.ndarray]:
    outputs = {"q": WIDTH, "k": WIDTH, "v": WIDTH, "mix": WIDTH, "up": 2 * WIDTH, "tokens": TOKENS}
    return {
        "embedding": rng.normal(0, 1, (TOKENS, WIDTH)),
        "norm1": np.ones(WIDTH),
        "norm2": np.ones(WIDTH),
        "down": rng.normal(0, 0.1, (WIDTH, 2 * WIDTH)),
        **{name: rng.normal(0, WIDTH**-0.5, (size, WIDTH)) for name, size in outputs.items()},
    }


def self_attention(w: Weights, x: refops.Variable, cos: np.ndarray, sin: np.ndarray) -> refops.Variable:
    def heads(name: str) -> refops.Variable:
        projected = refops.reshape(refops.linear(x, w[name]), shape=(BATCH, LENGTH, HEADS, HEAD_WIDTH))
        return refops.transpose(projected, axes=(0, 2, 1, 3))

    q, k = (refops.rotary_embedding(heads(name), cos, sin) for name in "qk")
    y = refops.transpose(refops.attention(q, k, heads("v"), causal=True), axes=(0, 2, 1, 3))
    return refops.linear(refops.reshape(y, shape=x.shape), w["mix"])


def loss(w: Weights, tokens: np.ndarray, following: np.ndarray, cos: np.ndarray, sin: np.ndarray) -> refops.Variable:
    x = refops.embedding(w["embedding"], tokens)
    x = x + self_attention(w, refops.rms_normalization(x, w["norm1"]), cos, sin)
    x = x + refops.linear(refops.gelu(refops.linear(refops.rms_normalization(x, w["norm2"]), w["up"])), w["down"])
    logits = refops.linear(refops.layer_normalization(x), w["tokens"])
    return refops.softmax_cross_entropy(refops.transpose(logits, axes=(0, 2, 1)), following)


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    main(loss, initial_weights(rng), counting_sequences(rng), rate=0.5)
