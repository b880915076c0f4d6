"""Times SCALib's MTtest on all pairs. Usage: pairs.py TRACES.npy LABELS.npy SECONDS"""

import json
import sys
import time
from importlib.metadata import version

import numpy as np
from scalib.metrics import MTtest


def main() -> None:
    traces, labels = np.load(sys.argv[1]), np.load(sys.argv[2]).astype(np.uint16)
    pairs = np.array(np.triu_indices(traces.shape[1], 1), dtype=np.uint32)
    times: list[float] = []
    while sum(times) < float(sys.argv[3]):
        start = time.process_time()
        test = MTtest(2, pairs)
        test.fit_u(traces, labels)
        t = test.get_ttest()
        times.append(time.process_time() - start)
    print(json.dumps({"versions": version("scalib"), "seconds": min(times), "t": t.tolist()}))


main()
