"""Version 2 of the serial protocol, in which a request is the words of one message."""

import random
import re
from functools import reduce

from line import REFUSED, WORD_MASK, BoardError, Line, add_to_checksum

REQUEST_VERSION = 2
# In the first word of a reply. chacha_measure_pkg.sv has the same fields.
ENDED, MASK_STATUS_SHIFT, WORD_COUNT = 1 << 19, 16, 0x3FF
MASK_STATUSES = ["unseeded", "masked", "not masked", "in no known state"]
DAMAGED = "The request or the answer was damaged on the way. Check the cable and --baud."


def padded(words: list[int], pad: int) -> list[int]:
    """XORs each word with the next value of xorshift32, so that no register of the top holds it."""
    hidden = []
    for word in words:
        hidden.append(word ^ pad)
        pad ^= pad << 13 & WORD_MASK
        pad ^= pad >> 17
        pad ^= pad << 5 & WORD_MASK
    return hidden


class Board:
    def __init__(self, line: Line, source: random.Random, masked: bool) -> None:
        """`masked` is false for an unprotected design, and for one whose masks are to be off."""
        self._line = line
        self._source = source
        self._masked = masked

    def _read_words(self, count: int) -> list[int]:
        digits = self._line.read(8 * count, "the cipher's output")
        if not re.fullmatch(rb"[0-9a-f]*", digits):
            raise BoardError(DAMAGED)
        return [int(digits[first : first + 8], 16) for first in range(0, len(digits), 8)]

    def exchange(self, secret: list[int], public: list[int], trigger: bool) -> list[int]:
        """Resets the cipher, gives it a new seed and these words, and returns its output."""
        seed = self._source.getrandbits(64) or 1
        input_pad, output_pad = (self._source.getrandbits(32) for _ in range(2))
        request = [REQUEST_VERSION, trigger, seed >> 32, seed & WORD_MASK, self._masked]
        request += [input_pad, output_pad, len(secret), *padded(secret + public, input_pad)]
        self._line.write(f":{''.join(f'{word:08x}' for word in request)}\n".encode())

        answer = self._line.read(1, "a message to end")
        if answer != b"=":
            raise BoardError(REFUSED if answer == b"?" else DAMAGED)
        [outcome] = self._read_words(1)
        *output, checksum = self._read_words((outcome & WORD_COUNT) + 1)
        end = self._line.read(1, "the end of the answer")
        if (checksum, end) != (reduce(add_to_checksum, [*request, outcome, *output], 0), b"\n"):
            raise BoardError(DAMAGED)

        if not outcome & ENDED:
            raise BoardError(
                f"The cipher did not finish its message: the board gave up after {len(output)} "
                "words of output. Run `make sim`, and check that the bitstream is this bundle's."
            )
        status = MASK_STATUSES[outcome >> MASK_STATUS_SHIFT & 3]
        expected = "masked" if self._masked else "not masked"
        if status != expected:
            raise BoardError(
                f"The cipher is {status}, and should be {expected}. "
                "Check that the bitstream is this bundle's."
            )
        return padded(output, output_pad)
