"""Drives the measurement top through a capture of an authenticated cipher. Run it with --help."""

import random
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

try:
    from caesar_board import Board
    from caesar_message import (
        CIPHERTEXT,
        KNOWN_ANSWERS,
        MOST_BYTES,
        PLAINTEXT,
        TAG,
        Message,
        Sealed,
        public_words,
        read_known_answers,
        read_output,
        secret_words,
    )
    from line import BoardError, Line
    from options import Options, check_files, common_parser, design_header, hex_bytes
    from session import Trace, run
except ModuleNotFoundError as missing:
    requirements = Path(__file__).with_name("requirements.txt")
    sys.exit(f"error: {missing}. Run: {sys.executable} -m pip install -r {requirements}")

PUBLIC_FIELDS = ["nonce", "aad", "plaintext"]


@dataclass
class MessageOptions(Options):
    key: bytes
    nonce: bytes
    aad: bytes
    plaintext: bytes
    vary: list[str]
    decrypt: bool


def parse_options(default: Message) -> MessageOptions:
    parser = common_parser()
    for name in ["key", *PUBLIC_FIELDS]:
        value = getattr(default, name)
        is_sized = name in ("key", "nonce")
        size = f"{len(value)} bytes" if is_sized else f"up to {MOST_BYTES} bytes; {len(value)} now"
        parser.add_argument(
            f"--{name}",
            type=hex_bytes(len(value) if is_sized else MOST_BYTES, or_fewer=not is_sized),
            default=value,
            metavar="HEX",
            help=f"of the fixed class, {size}",
        )
    parser.add_argument(
        "--vary",
        nargs="+",
        choices=["key", *PUBLIC_FIELDS],
        default=PUBLIC_FIELDS,
        metavar="FIELD",
        help="what the random class draws, of key, nonce, aad and plaintext. Default: all but key",
    )
    parser.add_argument("--decrypt", action="store_true", help="trace each message's decryption")
    options = MessageOptions(**vars(parser.parse_args()))
    check_files(parser, options)
    if options.mode != "fixed" and not any(getattr(options, name) for name in options.vary):
        parser.error("what --vary names is empty, so the random class would be the fixed one")
    if not design_header():
        parser.error("it cannot tell if the design is masked: keep host/ in the bundle's folder")
    return options


def require(name: str, received: Sealed, expected: Sealed) -> None:
    if received != expected:
        raise BoardError(f"{name}.\n  received {received}\n  expected {expected}")


class MessageCampaign:
    def __init__(self, options: MessageOptions, known: dict[Message, Sealed]) -> None:
        self._options = options
        self._masked = options.randomness and "CHACHA_MASKED" in design_header()
        self._fixed = Message(options.key, options.nonce, options.aad, options.plaintext)
        self._reference, self._reference_answer = next(iter(known.items()))
        self._fixed_is_known = self._fixed in known
        self._fixed_answer = known.get(self._fixed)
        self._has_begun = False
        self._inputs = ["key", *PUBLIC_FIELDS] if "key" in options.vary else PUBLIC_FIELDS
        self.columns = [*self._inputs, "ciphertext", "tag"]

    def _encrypt(self, board: Board, message: Message, trigger: bool) -> Sealed:
        words = board.exchange(secret_words(message), public_words(message, None), trigger)
        layout = [(CIPHERTEXT, len(message.plaintext)), (TAG, len(self._reference_answer.tag))]
        return Sealed(*read_output(words, layout))

    def _decrypt(self, board: Board, message: Message, sealed: Sealed, trigger: bool) -> None:
        words = board.exchange(secret_words(message), public_words(message, sealed), trigger)
        if read_output(words, [(PLAINTEXT, len(message.plaintext))]) != [message.plaintext]:
            raise BoardError("Decrypting a ciphertext does not give its plaintext back.")

    def _check_known_answer(self, board: Board) -> None:
        sealed = self._encrypt(board, self._reference, trigger=False)
        require("The known answer is wrong", sealed, self._reference_answer)

    def _check_fixed(self, sealed: Sealed) -> None:
        self._fixed_answer = self._fixed_answer or sealed
        fault = "is wrong" if self._fixed_is_known else "differs from its first"
        require(f"The fixed class's answer {fault}", sealed, self._fixed_answer)

    def _draw(self, source: random.Random) -> Message:
        lengths = {name: len(getattr(self._fixed, name)) for name in sorted(self._options.vary)}
        return replace(self._fixed, **{name: source.randbytes(n) for name, n in lengths.items()})

    def run_batch(
        self, line: Line, traces: int, source: random.Random, should_stop: Callable[[], bool]
    ) -> Iterator[Trace]:
        board = Board(line, source, self._masked)
        mode, decrypts = self._options.mode, self._options.decrypt
        if not self._has_begun:
            self._check_known_answer(board)
            self._has_begun = True
        # The last message of each class.
        latest = {}
        for _ in range(traces):
            if should_stop():
                break
            is_random = bool(source.getrandbits(1)) if mode == "interleaved" else mode == "random"
            # Both classes draw, so that the pause before a request does not tell them apart.
            drawn = self._draw(source)
            message = drawn if is_random else self._fixed
            sealed = self._encrypt(board, message, trigger=not decrypts)
            if decrypts:
                self._decrypt(board, message, sealed, trigger=True)
            else:
                latest[is_random] = message, sealed
            fields = [*(getattr(message, name) for name in self._inputs), *vars(sealed).values()]
            yield Trace(is_random, [field.hex() for field in fields])
            if not is_random:
                self._check_fixed(sealed)
        for message, sealed in latest.values():
            self._decrypt(board, message, sealed, trigger=False)
        self._check_known_answer(board)

    def summary(self) -> str:
        checks = ["The board gave the known answer before and after"]
        if self._options.mode != "random":
            answer = "the reference function's" if self._fixed_is_known else "the same"
            checks.append(f"every fixed trace gave {answer} ciphertext and tag")
        decrypted = "every message" if self._options.decrypt else "a batch's last of each class"
        return f"{', '.join(checks)}, and {decrypted} decrypted."


def main() -> int:
    try:
        known = read_known_answers()
    except (OSError, ValueError) as error:
        sys.exit(f"error: cannot read {KNOWN_ANSWERS}: {error}")
    options = parse_options(next(iter(known)))
    return run(options, MessageCampaign(options, known))


if __name__ == "__main__":
    sys.exit(main())
