"""Runs a program, and prints its output and its cost as JSON. Usage: cost.py PROGRAM ARGUMENT..."""

import json
import resource
import subprocess
import sys

BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024

output = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, check=True, text=True).stdout
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
seconds = usage.ru_utime + usage.ru_stime
megabytes = usage.ru_maxrss * BYTES_PER_RSS_UNIT / 1e6
print(json.dumps({"seconds": seconds, "megabytes": megabytes, "output": output}))
