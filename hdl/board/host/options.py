"""The options that capture.py has for every cipher."""

import argparse
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from line import WORD_MASK

DESIGN_HEADER = Path(__file__).resolve().parent.parent / "chacha_design.svh"


@dataclass
class Options:
    port: str
    baud: int
    timeout: float
    mode: str
    count: int
    batch: int
    seed: int | None
    randomness: bool
    labels: Path
    log: Path | None
    force: bool


def design_header() -> str:
    """The macros that describe the bundle's design, or nothing if this script has been moved."""
    return DESIGN_HEADER.read_text(errors="replace") if DESIGN_HEADER.exists() else ""


def hex_bytes(length: int, or_fewer: bool = False) -> Callable[[str], bytes]:
    def parse(text: str) -> bytes:
        digits = re.sub(r"0[xX]|[\s:,_-]", "", text)
        if stray := re.search(r"[^0-9a-fA-F]", digits):
            raise argparse.ArgumentTypeError(f"{stray[0]!r} is not a hex digit")
        if or_fewer and (len(digits) % 2 == 1 or len(digits) > 2 * length):
            raise argparse.ArgumentTypeError(
                f"it has {len(digits)} hex digits, and needs two a byte, for {length} bytes at most"
            )
        if not or_fewer and len(digits) != 2 * length:
            raise argparse.ArgumentTypeError(
                f"it has {len(digits)} hex digits, and needs {2 * length} ({length} bytes)"
            )
        return bytes.fromhex(digits)

    return parse


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if re.fullmatch(r"[0-9]{1,30}|0x[0-9a-f]+", text.lower()):
            value = int(text, 16 if "x" in text.lower() else 10)
            if least <= value <= most:
                return value
        raise argparse.ArgumentTypeError(f"it needs a whole number from {least} to {most}")

    return parse


def seconds(text: str) -> float:
    value = float(text)
    if math.isnan(value) or not 0 < value <= 86_400:
        raise argparse.ArgumentTypeError("it needs a time above 0, and of a day at most")
    return value


def csv_file(text: str) -> Path:
    if Path(text).suffix.lower() not in (".csv", ".txt"):
        raise argparse.ArgumentTypeError("it is written as CSV, so name it .csv or .txt")
    return Path(text)


def common_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="Makes the board encrypt, with one trigger for each trace, and writes the "
        "traces' labels. Arm the oscilloscope first. Ctrl-C stops with every label written."
    )
    add = parser.add_argument
    positive = whole_number(1, WORD_MASK)
    modes = ["fixed", "random", "interleaved"]

    add("--port", required=True, help="such as /dev/ttyUSB0 (ULX3S), /dev/ttyUSB1 or COM4")
    add("--count", type=positive, required=True, metavar="N", help="traces in all")
    add("--mode", choices=modes, default="interleaved", help="default: interleaved")
    add("--labels", type=csv_file, default="labels.csv", metavar="FILE", help="default: labels.csv")
    add("--log", type=csv_file, metavar="FILE", help="also write each trace's input and output")
    add("--force", action="store_true", help="replace those files if they exist")
    add("--seed", type=whole_number(0, 2**64 - 1), metavar="N", help="repeat an earlier capture")
    add("--no-randomness", dest="randomness", action="store_false", help="make every mask zero")
    add("--batch", type=positive, default=1000, metavar="N", help="traces between checks: 1000")
    add("--baud", type=whole_number(1, 12_000_000), default=115_200, metavar="N")
    add("--timeout", type=seconds, default=5.0, metavar="SECONDS", help="for each answer: 5")
    return parser


def check_files(parser: argparse.ArgumentParser, options: Options) -> None:
    if options.log and options.log.resolve() == options.labels.resolve():
        parser.error("--log and --labels name the same file")
    for file in (options.labels, options.log):
        if file and file.exists() and not options.force:
            parser.error(f"{file} exists. Name another file, or add --force.")
