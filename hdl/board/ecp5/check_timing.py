"""Checks nextpnr's report against the clocks. Usage: check_timing.py REPORT.json MHZ RATIO

nextpnr reports the paths between two clocks, but need not fail on them. Here the slow clock's edges
are some of the fast clock's, so each such path has one fast period.
"""

import json
import sys
from pathlib import Path

VCO_MHZ = 600
SLOWEST_MHZ = 5


def domain(edge: str) -> str | None:
    """The clock of a path's end, which nextpnr gives as `posedge NET` or `<async>`."""
    if edge == "<async>":
        return None
    return "slow" if "clk_slow" in edge else "fast"


def main(report: Path, mhz: int, ratio: int) -> str | None:
    """Prints each limit, and returns a complaint if `mhz` is over one."""
    limits = {}
    for path in json.loads(report.read_text(encoding="utf-8"))["critical_paths"]:
        start, end = domain(path["from"]), domain(path["to"])
        if start is None or end is None:
            continue
        delay_ns = sum(element["delay"] for element in path["path"])
        periods = ratio if start == end == "slow" else 1
        limits[start, end] = periods * 1000 / delay_ns
        print(
            f"{start} clock to {end}: needs {mhz / periods:g} MHz, "
            f"reaches {1000 / delay_ns:.2f} (measured by nextpnr)"
        )

    clocks = ["fast", "slow"] if ratio > 1 else ["fast"]
    if set(limits) != {(start, end) for start in clocks for end in clocks}:
        return f"Timing cannot be checked: {report} does not cover every pair of clocks."

    reached = min(limits.values())
    if reached >= mhz:
        return None
    choices = [rate for rate in range(SLOWEST_MHZ, int(reached) + 1) if VCO_MHZ % rate == 0]
    advice = f" Try `make bitstream MHZ={choices[-1]}`." if choices else ""
    return f"Timing is not met at {mhz} MHz, so there is no bitstream.{advice}"


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])))
