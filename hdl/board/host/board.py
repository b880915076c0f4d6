"""The serial protocol of the measurement top."""

import re
import struct
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import serial
from batch import BLOCK_BYTES, Batch, Input, Mode, Model

RESULT_DIGITS = 2 * (BLOCK_BYTES + 4)
CLASSES = {Mode.FIXED: b"F", Mode.RANDOM: b"R", Mode.INTERLEAVED: b"FR"}
# Matches the checksum that ends a batch, which is too long for line noise to imitate.
END_OF_RESULT = re.compile(rb"[0-9a-f]{8}\n")
# The pause between greetings.
FIRST_PAUSE_S = 0.1
LONGEST_PAUSE_S = 1.0


class BoardError(Exception):
    """The board is silent, or its answer is wrong."""


@dataclass(frozen=True)
class Repetition:
    is_random: bool
    used: Input
    ciphertext: bytes
    """Computed by the model. The checksum at the end of the batch confirms it."""


class Board:
    def __init__(self, line: serial.Serial) -> None:
        self._line = line

    def _timeout_error(self, awaited: str) -> BoardError:
        return BoardError(
            f"No answer from {self._line.port} in {self._line.timeout:g} s, while waiting for "
            f"{awaited}. Check the port, the bitstream, --baud and --timeout."
        )

    def _read(self, length: int, awaited: str) -> bytes:
        answer = self._line.read(length)
        if len(answer) < length:
            raise self._timeout_error(awaited)
        return answer

    def greet(self) -> None:
        """Sends an invalid line. An idle board answers `?`; a busy one stops and sends its result.

        Opening the port can reset the board, as on an Arty with JP2 fitted, and bytes are then
        lost or garbled. So the greeting is repeated until two in a row get one refusal each.
        """
        pause = FIRST_PAUSE_S
        time.sleep(pause)
        self._line.reset_input_buffer()
        deadline = time.monotonic() + (self._line.timeout or 0)
        heard = b""
        refusals = 0
        while refusals < 2:
            self._line.write(b"!\n")
            time.sleep(pause)
            answer = self._line.read(self._line.in_waiting)
            heard += answer
            if END_OF_RESULT.search(heard):
                raise BoardError(
                    "The board was still running an earlier batch, and has been stopped. "
                    "Clear the oscilloscope's traces, and start again."
                )
            if answer == b"?":
                refusals += 1
            elif time.monotonic() < deadline:
                # Wait longer, so that a late answer is not taken for the next greeting's.
                refusals, pause = 0, min(2 * pause, LONGEST_PAUSE_S)
            elif heard:
                raise BoardError(
                    f"{self._line.port} answered {heard[-20:]!r}, which is not the measurement "
                    "top's greeting. Check the port and --baud."
                )
            else:
                raise self._timeout_error("the board's greeting")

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
                    "The board refused the request: it was damaged on the way, it has masks on "
                    "with a seed of zero, or the bitstream is from another version."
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
