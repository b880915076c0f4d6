"""A batch of repetitions: the request for it, and what a working board answers."""

import struct
from dataclasses import dataclass
from enum import IntEnum

from cipher import encrypt_block
from line import WORD_MASK, add_to_checksum

REQUEST_VERSION = 1
BLOCK_BYTES = 64


class Mode(IntEnum):
    FIXED = 0
    RANDOM = 1
    INTERLEAVED = 2


@dataclass(frozen=True)
class Input:
    counter: int
    plaintext: bytes

    def encode(self) -> bytes:
        return struct.pack("<I", self.counter) + self.plaintext


@dataclass(frozen=True)
class Batch:
    mode: Mode
    repetitions: int
    order: int
    """Seeds the order of interleaved classes. It is not zero."""
    mask_seed: int
    """With randomness, a masked design refuses a seed of zero."""
    randomness: bool
    nonce: bytes
    key: bytes
    fixed: Input
    chain: Input
    """The first input of the random class."""
    rounds: int = 20
    """The design's number of rounds, which is not part of the request."""

    def request(self) -> bytes:
        """The line to send. chacha_measure_pkg.sv has the same fields."""
        header = struct.pack(
            "<7I",
            REQUEST_VERSION,
            self.mode,
            self.repetitions,
            self.order,
            self.mask_seed >> 32,
            self.mask_seed & WORD_MASK,
            self.randomness,
        )
        fields = header + self.nonce + self.key + self.fixed.encode() + self.chain.encode()
        return f":{fields.hex()}\n".encode()


class Model:
    """Computes what the board should compute, one repetition at a time."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._chain = batch.chain
        self.ciphertext = b""
        self.digest = 0

    def repeat(self, is_random: bool) -> Input:
        """Returns the repetition's input."""
        used = self._chain if is_random else self._batch.fixed
        key, nonce, rounds = self._batch.key, self._batch.nonce, self._batch.rounds
        self.ciphertext = encrypt_block(key, used.counter, nonce, used.plaintext, rounds)
        words = struct.unpack("<16I", self.ciphertext)
        for word in words:
            self.digest = add_to_checksum(self.digest, word)
        if is_random:
            self._chain = Input(words[0], self.ciphertext)
        return used
