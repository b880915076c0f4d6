"""One capture: it opens the port, runs batches of traces, and writes their labels."""

import random
import secrets
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TextIO

import serial
from line import BoardError, Line
from options import Options

INTERRUPTED = 130


@dataclass(frozen=True)
class Trace:
    is_random: bool
    logged: list[str]


class Campaign(Protocol):
    """What a capture does for one kind of cipher."""

    columns: list[str]
    """Of the log, after the label."""

    def run_batch(
        self, line: Line, traces: int, source: random.Random, should_stop: Callable[[], bool]
    ) -> Iterator[Trace]:
        """Yields once for each trigger. It ends only if the board's answers pass their checks."""

    def summary(self) -> str:
        """Says what has been checked."""


class Record:
    """Writes a line as each trace is taken, so that a failure loses no label."""

    def __init__(self, options: Options, columns: list[str], files: ExitStack) -> None:
        def start(path: Path, header: str) -> TextIO:
            file = files.enter_context(path.open("w", encoding="ascii", buffering=1))
            print(header, file=file)
            return file

        self._log = options.log and start(options.log, ",".join(["label", *columns]))
        self._labels = start(options.labels, "label")
        self.count = 0
        self.random_count = 0

    def add(self, trace: Trace) -> None:
        label = "random" if trace.is_random else "fixed"
        print(label, file=self._labels)
        if self._log:
            print(label, *trace.logged, sep=",", file=self._log)
        self.count += 1
        self.random_count += trace.is_random


def show_status(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:40}\r", end="", file=sys.stderr, flush=True)


def capture(options: Options, campaign: Campaign, line: Line, record: Record) -> None:
    seed = secrets.randbits(64) if options.seed is None else options.seed
    print(f"Seed {seed}", flush=True)
    source = random.Random(seed)
    # The board finishes its repetition, so that there are as many labels as triggers.
    interrupted = threading.Event()
    signal.signal(signal.SIGINT, lambda *_: interrupted.set())

    while record.count < options.count and not interrupted.is_set():
        checked = record.count
        traces = min(options.batch, options.count - checked)
        try:
            for trace in campaign.run_batch(line, traces, source, interrupted.is_set):
                record.add(trace)
                show_status(f"{record.count:,} of {options.count:,} traces")
        except (BoardError, serial.SerialException) as error:
            raise BoardError(
                f"{error}\n{options.labels} has {record.count:,} labels. "
                f"The first {checked:,} traces passed their check; discard the rest."
            ) from error
        finally:
            show_status("")


def run(options: Options, campaign: Campaign) -> int:
    try:
        with ExitStack() as resources:
            port = serial.Serial(
                options.port,
                options.baud,
                timeout=options.timeout,
                write_timeout=options.timeout,
                exclusive=True,
            )
            line = Line(resources.enter_context(port))
            line.greet()
            record = Record(options, campaign.columns, resources)
            capture(options, campaign, line, record)
    except (BoardError, OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED

    print(
        f"{record.count:,} traces: {record.count - record.random_count:,} fixed and "
        f"{record.random_count:,} random. {campaign.summary()} Labels: {options.labels}"
    )
    return 0 if record.count == options.count else INTERRUPTED
