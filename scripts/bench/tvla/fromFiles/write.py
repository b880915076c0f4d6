"""Writes a capture with one leak, and its labels.npy. Usage: write.py FORMAT PATH TRACES SAMPLES"""

import sys
from collections.abc import Callable
from pathlib import Path

import h5py
import numpy as np
from scipy.io import savemat

CODES = np.arange(-512, 512)
VOLTS_PER_CODE = 0.00037
NOISE = 12
LEAK = 6
CHUNK_VALUES = 1 << 22
MATLAB_CHUNK_VALUES = 8192
MATLAB_DEFLATE_LEVEL = 3
MATLAB_HEADER = b"MATLAB 7.3 MAT-file".ljust(116) + bytes(8) + b"\x00\x02IM"


def simulate(trace_count: int, sample_count: int) -> tuple[np.ndarray, np.ndarray]:
    """A 10-bit converter's codes for a clock under Gaussian noise, and the class of each trace."""
    random = np.random.default_rng(1)
    labels = random.integers(0, 2, trace_count, dtype=np.uint8)
    clock = (200 * np.sin(0.5 * np.arange(sample_count))).astype(np.float32)
    codes = np.empty((trace_count, sample_count), np.int16)
    for rows in np.array_split(codes, 1 + codes.size // CHUNK_VALUES):
        rows[:] = np.rint(clock + NOISE * random.standard_normal(rows.shape, np.float32))
    codes[labels == 1, sample_count // 3] += LEAK
    return codes, labels


def write_hdf5(path: Path, codes: np.ndarray) -> None:
    with h5py.File(path, "w") as file:
        file.create_dataset("traces", data=codes, compression="gzip")


def write_mat73(path: Path, codes: np.ndarray) -> None:
    """MATLAB stores the transpose, in deflated chunks of up to 64 KiB."""
    rows = min(len(codes), MATLAB_CHUNK_VALUES)
    columns = min(codes.shape[1], MATLAB_CHUNK_VALUES // rows)
    with h5py.File(path, "w", userblock_size=512) as file:
        traces = file.create_dataset(
            "traces",
            data=np.ascontiguousarray(codes.T) * VOLTS_PER_CODE,
            chunks=(columns, rows),
            compression=MATLAB_DEFLATE_LEVEL,
        )
        traces.attrs["MATLAB_class"] = np.bytes_("double")
    with path.open("r+b") as file:
        file.write(MATLAB_HEADER)


def volts_as_text(codes: np.ndarray) -> np.ndarray:
    texts = np.array([f"{code * VOLTS_PER_CODE:.5f}" for code in CODES], object)
    return texts[codes - CODES[0]]


def write_table(path: Path, codes: np.ndarray) -> None:
    with path.open("w") as file:
        file.writelines(",".join(row) + "\n" for row in volts_as_text(codes))


def write_trace_files(folder: Path, codes: np.ndarray) -> None:
    """As an oscilloscope exports them: a heading, then a time and a voltage on each line."""
    folder.mkdir(exist_ok=True)
    times = np.array([f"\n{2e-9 * sample:.6e}," for sample in range(codes.shape[1])], object)
    for index, row in enumerate(volts_as_text(codes)):
        text = "Time (s),Voltage (V)" + "".join(times + row) + "\n"
        (folder / f"trace{index:05}.csv").write_text(text)


WRITERS: dict[str, Callable[[Path, np.ndarray], None]] = {
    "npy": np.save,
    "npz": lambda path, codes: np.savez_compressed(path, traces=codes),
    "hdf5": write_hdf5,
    "mat5": lambda path, codes: savemat(
        path, {"traces": codes * VOLTS_PER_CODE}, do_compression=True
    ),
    "mat5-plain": lambda path, codes: savemat(path, {"traces": codes * VOLTS_PER_CODE}),
    "mat73": write_mat73,
    "csv": write_table,
    "csv-files": write_trace_files,
}


def main() -> None:
    path = Path(sys.argv[2])
    codes, labels = simulate(int(sys.argv[3]), int(sys.argv[4]))
    WRITERS[sys.argv[1]](path, codes)
    np.save(path.with_name("labels.npy"), labels)


main()
