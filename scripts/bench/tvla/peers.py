"""Times SCALib and chunked NumPy on a trace file. Usage: peers.py TRACES.npy LABELS.npy SECONDS"""

import json
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from math import comb

import numpy as np
from scalib.metrics import Ttest

# Few enough rows for each chunk's powers to stay in the cache, where NumPy is fastest.
CHUNK_ROWS = 64

Peer = Callable[[np.ndarray, np.ndarray, int], np.ndarray]


def with_scalib(traces: np.ndarray, labels: np.ndarray, order: int) -> np.ndarray:
    test = Ttest(d=order)
    test.fit_u(traces, labels)
    return test.get_ttest()[order - 1]


def with_numpy(traces: np.ndarray, labels: np.ndarray, order: int) -> np.ndarray:
    sums = np.zeros((2, 2 * order + 1, traces.shape[1]))
    pivot = traces[0].astype(np.float64)
    for start in range(0, len(traces), CHUNK_ROWS):
        chunk = slice(start, start + CHUNK_ROWS)
        for label in (0, 1):
            values = traces[chunk][labels[chunk] == label] - pivot
            sums[label, 0] += len(values)
            sums[label, 1] += values.sum(axis=0)
            power = values
            for exponent in range(2, 2 * order + 1):
                power = power * values
                sums[label, exponent] += power.sum(axis=0)

    raw = sums / sums[:, :1]

    def central(k: int) -> np.ndarray:
        return sum(comb(k, j) * raw[:, j] * (-raw[:, 1]) ** (k - j) for j in range(k + 1))

    scale = central(2) ** 1.5 if order == 3 else 1
    mean = raw[:, 1] if order == 1 else central(order) / scale
    variance = (central(2 * order) - central(order) ** 2) / scale**2
    return (mean[0] - mean[1]) / np.sqrt((variance / sums[:, 0]).sum(axis=0))


def measure(
    peer: Peer, traces: np.ndarray, labels: np.ndarray, order: int, seconds: float
) -> dict[str, object]:
    times: list[float] = []
    while sum(times) < seconds:
        start = time.process_time()
        t = peer(traces, labels, order)
        times.append(time.process_time() - start)
    return {"seconds": min(times), "t": t.tolist()}


def main() -> None:
    traces, labels = np.load(sys.argv[1]), np.load(sys.argv[2]).astype(np.uint16)
    seconds = float(sys.argv[3])
    result = {
        "versions": f"SCALib {version('scalib')} and NumPy {version('numpy')}",
        "numpy": [measure(with_numpy, traces, labels, order, seconds) for order in (1, 2, 3)],
    }
    if traces.dtype == np.int16:
        result["scalib"] = [
            measure(with_scalib, traces, labels, order, seconds) for order in (1, 2, 3)
        ]
    print(json.dumps(result))


main()
