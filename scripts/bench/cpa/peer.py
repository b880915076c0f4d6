"""Times SCALib's CPA, from traces to correlations. Usage: peer.py TRACES.npy INPUTS.npy SECONDS

The model is the Hamming weight of the S-box's output. It prints a spread of the correlations, from
SCALib and from NumPy.
"""

import json
import sys
import time
from importlib.metadata import version

import numpy as np
from scalib.attacks import Cpa

STRIDE = 10_007


def sbox() -> list[int]:
    powers = [1]
    while len(powers) < 255:
        last = powers[-1]
        powers.append(last ^ (last << 1) ^ (0x11B if last & 0x80 else 0))
    table = [0x63] * 256
    for exponent, value in enumerate(powers):
        inverse = powers[-exponent]
        spread = inverse ^ inverse << 1 ^ inverse << 2 ^ inverse << 3 ^ inverse << 4
        table[value] = (spread ^ spread >> 8 ^ 0x63) & 0xFF
    return table


def main() -> None:
    traces, inputs = np.load(sys.argv[1]), np.load(sys.argv[2]).astype(np.uint16)
    weights = np.array([value.bit_count() for value in sbox()], dtype=np.float64)
    models = np.tile(weights[np.newaxis, :, np.newaxis], (16, 1, traces.shape[1]))
    times: list[float] = []
    while sum(times) < float(sys.argv[3]):
        start = time.process_time()
        cpa = Cpa(256, Cpa.Xor)
        cpa.fit_u(traces, inputs)
        correlations = cpa.get_correlation(models)
        times.append(time.process_time() - start)

    places = np.unravel_index(np.arange(0, correlations.size, STRIDE), correlations.shape)
    direct = [
        np.corrcoef(weights[inputs[:, byte] ^ guess], traces[:, sample])[0, 1]
        for byte, guess, sample in zip(*places, strict=True)
    ]
    answer = {"versions": version("scalib"), "seconds": min(times), "stride": STRIDE}
    print(json.dumps({**answer, "scalib": correlations[places].tolist(), "numpy": direct}))


main()
