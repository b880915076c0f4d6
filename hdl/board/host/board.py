"""Version 1 of the serial protocol, in which the board runs a batch of ChaCha by itself."""

import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from batch import BLOCK_BYTES, Batch, Input, Mode, Model
from line import REFUSED, BoardError, Line

RESULT_DIGITS = 2 * (BLOCK_BYTES + 4)
CLASSES = {Mode.FIXED: b"F", Mode.RANDOM: b"R", Mode.INTERLEAVED: b"FR"}


@dataclass(frozen=True)
class Repetition:
    is_random: bool
    used: Input
    ciphertext: bytes
    """Computed by the model. The checksum at the end of the batch confirms it."""


class Board:
    def __init__(self, line: Line) -> None:
        self._line = line

    def run(self, batch: Batch, should_stop: Callable[[], bool]) -> Iterator[Repetition]:
        """Yields once for each trigger, then checks the board's result."""
        model = Model(batch)
        count = 0
        stopping = False
        self._line.write(batch.request())
        while True:
            if not stopping and should_stop():
                stopping = True
                self._line.write(b"!")
            awaited = "a repetition to end" if count < batch.repetitions else "the result"
            answer = self._line.read(1, awaited)
            if answer == b"=" and (stopping or count == batch.repetitions):
                break
            if answer == b"?":
                raise BoardError(REFUSED)
            if answer not in CLASSES[batch.mode] or count == batch.repetitions:
                raise BoardError(f"The board sent {answer!r} while waiting for {awaited}.")
            count += 1
            is_random = answer == b"R"
            yield Repetition(is_random, model.repeat(is_random), model.ciphertext)
        self._check_result(model)

    def _check_result(self, model: Model) -> None:
        result = self._line.read(RESULT_DIGITS + 1, "the result").decode(
            "ascii", "backslashreplace"
        )
        ciphertext, digest = result[: 2 * BLOCK_BYTES], result[2 * BLOCK_BYTES : -1]
        if ciphertext != model.ciphertext.hex():
            raise BoardError(
                "The last ciphertext is wrong.\n"
                f"  received {ciphertext}\n  expected {model.ciphertext.hex()}"
            )
        if digest != struct.pack("<I", model.digest).hex():
            raise BoardError(
                "The last ciphertext is right, but the batch's checksum is not: "
                "an earlier ciphertext or a label is wrong."
            )
