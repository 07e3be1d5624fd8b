"""The tagger's network: summed feature embeddings under a few layers of three-word windows.

It computes in fixed point. Weights are multiples of `1 / WEIGHT_SCALE` and activations are
whole numbers, so float32 sums are exact in any order, and a word's tag depends neither on its
batch nor on the machine's BLAS.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Bools, Floats, Ints

ACTIVATION_SCALE = 16
WEIGHT_SCALE = 256

Vectors = NDArray[np.int16]

_BLOCK = 512  # Tokens at a time, so that a layer's work stays in the CPU's cache.


@dataclass(frozen=True)
class Network:
    """Weights and biases for each window layer, and last for the output layer."""

    embeddings: NDArray[np.int8]
    """A row for each feature. Row 0, all zeros, stands for any unknown one."""
    weights: list[Floats]
    biases: list[Floats]

    def embed(self, features: NDArray[np.integer]) -> Vectors:
        """For each row of features, the sum of their embeddings."""
        vectors: Vectors = self.embeddings.take(features.T, axis=0).sum(0, np.int16)
        return vectors

    def scores(
        self, words: Vectors, word: Ints, sentence_start: Bools, contexts: Vectors, context: Ints
    ) -> Iterator[tuple[slice, Floats]]:
        """Each block of tokens, and its tokens' scores for each class.

        Token `i` starts as the sum of `words[word[i]]` and `contexts[context[i]]`.
        """
        # Tokens are spread over slots, with a gap around each sentence and `reach` at each end.
        slots = np.arange(len(word)) + np.cumsum(sentence_start)
        reach = len(self.weights) - 1
        for start in range(0, len(word), _BLOCK):
            block = slice(start, start + _BLOCK)
            seen = slice(max(start - reach, 0), start + _BLOCK + reach)
            first = slots[seen.start] - reach
            inputs = np.zeros((slots[seen][-1] - first + reach + 1, words.shape[1]), np.float32)
            inputs[slots[seen] - first] = words[word[seen]] + contexts.take(context[seen], axis=0)
            gaps = np.ones(len(inputs), bool)
            gaps[slots[seen] - first] = False
            state = self._encode(inputs, gaps).take(slots[block] - first - reach, axis=0)
            scores = state @ self.weights[-1]
            scores += self.biases[-1]
            yield block, scores

    def _encode(self, state: Floats, gaps: Bools) -> Floats:
        for weights, bias in zip(self.weights[:-1], self.biases, strict=False):
            layer = np.concatenate([state[:-2], state[1:-1], state[2:]], axis=1) @ weights
            layer += bias
            np.rint(np.maximum(layer, 0, out=layer), out=layer)
            if layer.shape[1] == state.shape[1]:
                layer += state[1:-1]
            state, gaps = layer, gaps[1:-1]
            state[gaps] = 0
        return state
