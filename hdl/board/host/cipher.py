"""The cipher that the board's answers are checked against."""

import re
import struct

from cryptography.hazmat.primitives.ciphers import Cipher
from cryptography.hazmat.primitives.ciphers.algorithms import ChaCha20
from line import WORD_MASK
from options import design_header

ROUND_COUNTS = (8, 12, 20)


def bundled_rounds() -> int:
    """The rounds of the design that this script came with, or 20 if it has been moved."""
    found = re.search(r"CHACHA_ROUNDS (\d+)", design_header())
    return int(found[1]) if found else 20


def reduced_keystream(key: bytes, position: bytes, rounds: int) -> bytes:
    initial = struct.unpack("<16I", b"expand 32-byte k" + key + position)
    state = list(initial)
    for quarter in range(4 * rounds):
        slant = quarter // 4 % 2
        a, b, c, d = (4 * row + (quarter + row * slant) % 4 for row in range(4))
        for distance in (16, 12, 8, 7):
            state[a] = (state[a] + state[b]) & WORD_MASK
            mixed = state[d] ^ state[a]
            state[d] = (mixed << distance | mixed >> (32 - distance)) & WORD_MASK
            a, b, c, d = c, d, a, b
    return struct.pack("<16I", *((x + y) & WORD_MASK for x, y in zip(state, initial, strict=True)))


def encrypt_block(key: bytes, counter: int, nonce: bytes, block: bytes, rounds: int) -> bytes:
    """Uses OpenSSL for 20 rounds, the only count that it supports."""
    position = struct.pack("<I", counter) + nonce
    if rounds == 20:
        return Cipher(ChaCha20(key, position), mode=None).encryptor().update(block)
    keystream = reduced_keystream(key, position, rounds)
    return bytes(x ^ y for x, y in zip(block, keystream, strict=True))
