"""A message of an authenticated cipher, and its words in the CAESAR hardware API."""

import struct
from dataclasses import dataclass
from pathlib import Path

from line import BoardError

KNOWN_ANSWERS = Path(__file__).with_name("known_answers.csv")
KNOWN_ANSWERS_VERSION = "# Known answers, version 1"
# Of the associated data, and of the text. Both then fit the board's memory.
MOST_BYTES = 1024

# The top four bits of an instruction, a header or a word of status.
ENCRYPT, DECRYPT, LOAD_KEY = 0x2, 0x3, 0x4
AAD, PLAINTEXT, CIPHERTEXT, TAG, KEY, NONCE = 0x1, 0x4, 0x5, 0x8, 0xC, 0xD
SUCCESS = 0xE
END_OF_INPUT, END_OF_TYPE, LAST = 1 << 26, 1 << 25, 1 << 24


@dataclass(frozen=True)
class Message:
    key: bytes
    nonce: bytes
    aad: bytes
    plaintext: bytes


@dataclass(frozen=True)
class Sealed:
    ciphertext: bytes
    tag: bytes

    def __str__(self) -> str:
        return f"{self.ciphertext.hex() or 'no ciphertext'} with the tag {self.tag.hex()}"


def read_known_answers() -> dict[Message, Sealed]:
    """What ChaCha Lab's reference function wrote. The first is the default input."""
    lines = KNOWN_ANSWERS.read_text(encoding="utf-8-sig").splitlines()
    rows = [[bytes.fromhex(field) for field in line.split(",")] for line in lines[2:] if line]
    if not rows or not lines[0].startswith(KNOWN_ANSWERS_VERSION) or {*map(len, rows)} != {6}:
        raise ValueError("it is not as the bundle had it")
    return {Message(*row[:4]): Sealed(*row[4:]) for row in rows}


def segment(kind: int, flags: int, field: bytes) -> list[int]:
    whole_words = field + bytes(-len(field) % 4)
    header = kind << 28 | flags | END_OF_TYPE | len(field)
    return [header, *struct.unpack(f">{len(whole_words) // 4}I", whole_words)]


def secret_words(message: Message) -> list[int]:
    return [LOAD_KEY << 28, *segment(KEY, END_OF_INPUT | LAST, message.key)]


def public_words(message: Message, sealed: Sealed | None) -> list[int]:
    """Those that encrypt the message or, given `sealed`, that decrypt it."""
    last = "text" if message.plaintext else "aad" if message.aad else "nonce"
    ends = {"nonce": 0, "aad": 0, "text": 0, last: END_OF_INPUT}
    start = segment(NONCE, ends["nonce"], message.nonce) + segment(AAD, ends["aad"], message.aad)
    if sealed is None:
        return [ENCRYPT << 28, *start, *segment(PLAINTEXT, ends["text"] | LAST, message.plaintext)]
    text = segment(CIPHERTEXT, ends["text"], sealed.ciphertext)
    return [DECRYPT << 28, *start, *text, *segment(TAG, LAST, sealed.tag)]


def read_output(words: list[int], layout: list[tuple[int, int]]) -> list[bytes]:
    """The segments of a message that succeeded. `layout` has the kind and the bytes of each."""
    *rest, status = words
    if status >> 28 != SUCCESS:
        raise BoardError(
            "The cipher answered with a failure: it refused its input, or the tag that it had just "
            "made. Check that the bitstream is this bundle's."
        )
    fields = []
    for kind, length in layout:
        count = 1 + (length + 3) // 4
        if len(rest) < count or (rest[0] >> 28, rest[0] & 0xFFFF) != (kind, length):
            break
        fields.append(struct.pack(f">{count - 1}I", *rest[1:count])[:length])
        rest = rest[count:]
    if rest or len(fields) < len(layout):
        raise BoardError(
            "The text or the tag has the wrong length. Check that the bitstream is this bundle's."
        )
    return fields
