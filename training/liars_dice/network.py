"""A small network of rectified layers, and Adam to train it."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from training.liars_dice.rounds import Array


class Network:
    def __init__(self, rng: Generator, widths: tuple[int, ...]) -> None:
        """The last row of each layer is its bias."""
        self.layers = [
            (rng.normal(size=(inputs + 1, outputs)) / np.sqrt(inputs)).astype(np.float32)
            for inputs, outputs in pairwise(widths)
        ]
        self.layers[-1] *= 0.1
        self._means = [np.zeros_like(layer) for layer in self.layers]
        self._squares = [np.zeros_like(layer) for layer in self.layers]

    def forward(self, inputs: Array) -> list[Array]:
        """What goes into each layer, and last what comes out."""
        signals = [inputs]
        for layer in self.layers:
            signal = signals[-1] @ layer[:-1]
            signal += layer[-1]
            if layer is not self.layers[-1]:
                np.maximum(signal, 0, out=signal)
            signals.append(signal)
        return signals

    def climb(self, signals: list[Array], slope: Array, rate: float) -> None:
        """Take one step up a slope, which is given for the outputs."""
        for at in reversed(range(len(self.layers))):
            layer, mean, square = self.layers[at], self._means[at], self._squares[at]
            gradient = np.vstack([signals[at].T @ slope, slope.sum(0)])
            if at:
                slope = (slope @ layer[:-1].T) * (signals[at] > 0)
            mean += 0.2 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            layer += rate * mean / (np.sqrt(square) + 1e-4)
