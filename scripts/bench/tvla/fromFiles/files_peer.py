"""A first-order test with the format's usual reader and SCALib.

Usage: files_peer.py FORMAT PATH LABELS.npy
Each reader imports its own library, since the time of the whole process is measured.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from scalib.metrics import Ttest

FULL_SCALE = 2**14


def read_hdf5(path: Path) -> np.ndarray:
    import h5py

    with h5py.File(path) as file:
        return file["traces"][()]


def read_mat5(path: Path) -> np.ndarray:
    from scipy.io import loadmat

    return loadmat(path)["traces"]


def read_table(path: Path) -> np.ndarray:
    import pandas

    return pandas.read_csv(path, header=None).to_numpy()


def read_trace_files(folder: Path) -> np.ndarray:
    """On small files NumPy's reader is quicker than that of pandas."""
    paths = sorted(folder.glob("*.csv"))
    return np.array([np.loadtxt(path, delimiter=",", skiprows=1, usecols=1) for path in paths])


READERS: dict[str, Callable[[Path], np.ndarray]] = {
    "npy": np.load,
    "npz": lambda path: np.load(path)["traces"],
    "hdf5": read_hdf5,
    "mat5": read_mat5,
    "mat5-plain": read_mat5,
    "mat73": lambda path: read_hdf5(path).T,
    "csv": read_table,
    "csv-files": read_trace_files,
}


def for_scalib(traces: np.ndarray) -> np.ndarray:
    """SCALib takes only int16, with each trace's samples together."""
    if traces.dtype != np.int16:
        scale = FULL_SCALE / max(traces.max(), -traces.min())
        codes = np.empty_like(traces, np.int16)
        traces = np.multiply(traces, scale, out=codes, casting="unsafe")
    return np.ascontiguousarray(traces)


def main() -> None:
    traces = for_scalib(READERS[sys.argv[1]](Path(sys.argv[2])))
    test = Ttest(d=1)
    test.fit_u(traces, np.load(sys.argv[3]).astype(np.uint16))
    t = test.get_ttest()[0]
    sample = int(np.abs(t).argmax())
    print(json.dumps({"sample": sample, "t": t[sample]}))


main()
