"""Drives the measurement top through a capture of ChaCha. Run it with --help."""

import random
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

try:
    from batch import BLOCK_BYTES, Batch, Input, Mode
    from board import Board
    from cipher import ROUND_COUNTS, bundled_rounds
    from line import WORD_MASK, Line
    from options import Options, check_files, common_parser, hex_bytes, whole_number
    from session import Trace, run
except ModuleNotFoundError as missing:
    requirements = Path(__file__).with_name("requirements.txt")
    sys.exit(f"error: {missing}. Run: {sys.executable} -m pip install -r {requirements}")


@dataclass
class ChaChaOptions(Options):
    key: bytes
    nonce: bytes
    counter: int
    plaintext: bytes
    rounds: int


def parse_options() -> ChaChaOptions:
    parser = common_parser()
    add = parser.add_argument
    word = whole_number(0, WORD_MASK)
    add("--key", type=hex_bytes(32), default=bytes(range(32)), metavar="HEX", help="32 bytes")
    add("--nonce", type=hex_bytes(12), default="000000090000004a00000000", metavar="HEX")
    add("--counter", type=word, default=1, metavar="N", help="of the fixed class")
    add(
        "--plaintext",
        type=hex_bytes(BLOCK_BYTES),
        default=bytes(BLOCK_BYTES),
        metavar="HEX",
        help="of the fixed class, 64 bytes. The defaults are RFC 8439's section 2.3.2",
    )
    add(
        "--rounds",
        type=int,
        choices=ROUND_COUNTS,
        default=bundled_rounds(),
        help="of the design on the board. The default is this bundle's, %(default)s",
    )
    options = ChaChaOptions(**vars(parser.parse_args()))
    check_files(parser, options)
    return options


def draw_batch(options: ChaChaOptions, repetitions: int, source: random.Random) -> Batch:
    """Each batch starts a new chain: a chain's counters repeat after some 82,000 steps."""
    return Batch(
        mode=Mode[options.mode.upper()],
        repetitions=repetitions,
        order=source.randint(1, WORD_MASK),
        mask_seed=source.getrandbits(64) or 1,
        randomness=options.randomness,
        nonce=options.nonce,
        key=options.key,
        fixed=Input(options.counter, options.plaintext),
        chain=Input(source.getrandbits(32), source.randbytes(BLOCK_BYTES)),
        rounds=options.rounds,
    )


class ChaChaCampaign:
    def __init__(self, options: ChaChaOptions) -> None:
        self._options = options
        self.columns = ["counter", "plaintext", "ciphertext"]

    def run_batch(
        self, line: Line, traces: int, source: random.Random, should_stop: Callable[[], bool]
    ) -> Iterator[Trace]:
        for done in Board(line).run(draw_batch(self._options, traces, source), should_stop):
            logged = [str(done.used.counter), done.used.plaintext.hex(), done.ciphertext.hex()]
            yield Trace(done.is_random, logged)

    def summary(self) -> str:
        return "Their ciphertexts are right."


if __name__ == "__main__":
    chosen = parse_options()
    sys.exit(run(chosen, ChaChaCampaign(chosen)))
