"""The conversation with the measurement top."""

import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import serial
from batch import BLOCK_BYTES, Batch, Input, Mode, Model

RESULT_DIGITS = 2 * (BLOCK_BYTES + 4)
CLASSES = {Mode.FIXED: b"F", Mode.RANDOM: b"R", Mode.INTERLEAVED: b"FR"}
# What a batch sends, if it is joined half-way.
BATCH_CHARACTERS = b"FR=0123456789abcdef\n"


class BoardError(Exception):
    """The board is silent, or its answer is wrong."""


@dataclass(frozen=True)
class Repetition:
    is_random: bool
    used: Input
    ciphertext: bytes
    """The model's, which the end of the batch confirms."""


class Board:
    def __init__(self, line: serial.Serial) -> None:
        self._line = line

    def _read(self, length: int, awaited: str) -> bytes:
        answer = self._line.read(length)
        if len(answer) < length:
            raise BoardError(
                f"No answer from {self._line.port} in {self._line.timeout:g} s, while waiting for "
                f"{awaited}. Check the port, the bitstream, --baud and --timeout."
            )
        return answer

    def greet(self) -> None:
        """An idle board refuses a line that is no request. A busy one stops, and says more."""
        self._line.reset_input_buffer()
        self._line.write(b"!\n")
        answer = self._read(1, "the board's greeting")
        if answer == b"?":
            return
        if answer not in BATCH_CHARACTERS:
            raise BoardError(
                f"{self._line.port} answered {answer!r}, which the measurement top never sends. "
                "Check the port and --baud."
            )
        self._line.read_until(b"\n")
        raise BoardError(
            "The board was still running an earlier batch, and has been stopped. "
            "Clear the oscilloscope's traces, and start again."
        )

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
            answer = self._read(1, awaited)
            if answer == b"=" and (stopping or count == batch.repetitions):
                break
            if answer == b"?":
                raise BoardError(
                    "The board refused the request: it was damaged on the way, "
                    "or the bitstream is from another version."
                )
            if answer not in CLASSES[batch.mode] or count == batch.repetitions:
                raise BoardError(f"The board sent {answer!r} while waiting for {awaited}.")
            count += 1
            is_random = answer == b"R"
            yield Repetition(is_random, model.repeat(is_random), model.ciphertext)
        self._check_result(model)

    def _check_result(self, model: Model) -> None:
        result = self._read(RESULT_DIGITS + 1, "the result").decode("ascii", "backslashreplace")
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
