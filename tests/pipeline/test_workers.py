"""The worker pool."""

import subprocess
import sys

SCRIPT = """
import numpy, threadpoolctl
from uscode_platform.pipeline.workers import WorkerPool

def count_threads(_):
    import torch
    return {torch.get_num_threads(), *(library["num_threads"] for library in threadpoolctl.threadpool_info())}

print(*WorkerPool().map_items(count_threads, {"small": 5}))
"""


def test_work_in_process_uses_one_thread_as_the_pool_does():
    process = subprocess.run([sys.executable, "-c", SCRIPT], env={}, capture_output=True, text=True, check=True)
    assert process.stdout == "('small', {1})\n"
