"""Times SCALib's SNR. Usage: snr_peer.py TRACES.npy INPUTS.npy SECONDS VARIABLES..."""

import json
import sys
import time
from importlib.metadata import version

import numpy as np
from scalib.metrics import SNR


def measure(traces: np.ndarray, values: np.ndarray, seconds: float) -> dict[str, object]:
    times: list[float] = []
    while sum(times) < seconds:
        start = time.process_time()
        accumulator = SNR(nc=256)
        accumulator.fit_u(traces, values)
        snr = accumulator.get_snr()
        times.append(time.process_time() - start)
    return {"seconds": min(times), "t": snr[-1].tolist()}


def main() -> None:
    traces, inputs = np.load(sys.argv[1]), np.load(sys.argv[2]).astype(np.uint16)
    timings = [
        measure(traces, np.ascontiguousarray(inputs[:, : int(count)]), float(sys.argv[3]))
        for count in sys.argv[4:]
    ]
    print(json.dumps({"versions": version("scalib"), "timings": timings}))


main()
