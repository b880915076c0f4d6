"""The serial line to the measurement top, in either version of its protocol."""

import re
import time

import serial

# Matches the checksum that ends a batch, which is too long for line noise to imitate.
END_OF_RESULT = re.compile(rb"[0-9a-f]{8}\n")
# The pause between greetings.
FIRST_PAUSE_S = 0.1
LONGEST_PAUSE_S = 1.0
REFUSED = (
    "The board refused the request: it was damaged on the way, it has masks on "
    "with a seed of zero, or the bitstream is from another version."
)
WORD_MASK = 2**32 - 1


class BoardError(Exception):
    """The board is silent, or its answer is wrong."""


def add_to_checksum(checksum: int, word: int) -> int:
    return ((checksum << 5 | checksum >> 27) + word) & WORD_MASK


class Line:
    def __init__(self, port: serial.Serial) -> None:
        self._port = port

    def _timeout_error(self, awaited: str) -> BoardError:
        return BoardError(
            f"No answer from {self._port.port} in {self._port.timeout:g} s, while waiting for "
            f"{awaited}. Check the port, the bitstream, --baud and --timeout."
        )

    def read(self, length: int, awaited: str) -> bytes:
        answer = self._port.read(length)
        if len(answer) < length:
            raise self._timeout_error(awaited)
        return answer

    def write(self, text: bytes) -> None:
        self._port.write(text)

    def greet(self) -> None:
        """Sends an invalid line. An idle board answers `?`; a busy one stops and sends its result.

        Opening the port can reset the board, as on an Arty with JP2 fitted, and bytes are then
        lost or garbled. So the greeting is repeated until two in a row get one refusal each.
        """
        pause = FIRST_PAUSE_S
        time.sleep(pause)
        self._port.reset_input_buffer()
        deadline = time.monotonic() + (self._port.timeout or 0)
        heard = b""
        refusals = 0
        while refusals < 2:
            self._port.write(b"!\n")
            time.sleep(pause)
            answer = self._port.read(self._port.in_waiting)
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
                    f"{self._port.port} answered {heard[-20:]!r}, which is not the measurement "
                    "top's greeting. Check the port and --baud."
                )
            else:
                raise self._timeout_error("the board's greeting")
