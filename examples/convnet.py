"""A small convolutional network learns which way the stripes run in noisy images.

Usage: python examples/convnet.py [numpy | intel64 | opencl:0 | cupy:0]
"""

import numpy as np
from training import Weights, main

import refops

IMAGES, SIZE, CLASSES = 32, 12, 4


def striped_images(rng: np.random.Generator) -> list[np.ndarray]:
    labels = rng.integers(CLASSES, size=IMAGES)
    angle = np.pi / CLASSES * labels.reshape(-1, 1, 1, 1)
    row, column = np.indices((SIZE, SIZE))
    stripes = np.sin(1.5 * (row * np.cos(angle) + column * np.sin(angle)) + rng.uniform(0, 2 * np.pi, angle.shape))
    return [rng.normal(stripes, 0.5).astype(np.float32), labels]


def initial_weights(rng: np.random.Generator) -> dict[str, np.ndarray]:
    return {
        "conv1": rng.normal(0, 0.3, (8, 1, 3, 3)),
        "gamma": np.ones(8),
        "beta": np.zeros(8),
        "conv2": rng.normal(0, 0.15, (16, 8, 3, 3)),
        "bias2": np.zeros(16),
        "classes": rng.normal(0, 0.1, (CLASSES, 16)),
    }


def loss(w: Weights, images: np.ndarray, labels: np.ndarray) -> refops.Variable:
    h = refops.convolution_2d(images, w["conv1"], pad=1)
    h = refops.relu(refops.batch_normalization(h, w["gamma"], w["beta"]))
    h = refops.max_pooling_2d(h, ksize=2)
    h = refops.relu(refops.convolution_2d(h, w["conv2"], w["bias2"], pad=1))
    logits = refops.linear(refops.mean(h, axis=(2, 3)), w["classes"])
    return refops.softmax_cross_entropy(logits, labels)


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    main(loss, initial_weights(rng), striped_images(rng), rate=0.3)
