"""Times pymartini on a square of floats from standard input. It has an environment of its own, for an older Python."""

import json
import math
import sys
import time

import numpy as np
from pymartini import Martini

MAX_ERROR = 10  # As in terrain.c.

heights = np.frombuffer(sys.stdin.buffer.read(), np.float32).copy()
start = time.thread_time()
vertices, triangles = Martini(math.isqrt(len(heights))).create_tile(heights).get_mesh(MAX_ERROR)
seconds = time.thread_time() - start
a, b, c = vertices.reshape(-1, 2).astype(float)[triangles.reshape(-1, 3).T]
area = np.abs((b - a)[:, 0] * (c - a)[:, 1] - (b - a)[:, 1] * (c - a)[:, 0]).sum() / 2
print(json.dumps({"seconds": [seconds], "area": float(area), "vertices": len(vertices) // 2}))
