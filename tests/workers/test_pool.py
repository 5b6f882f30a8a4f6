"""A job that goes wrong costs that job alone, and nothing outlives the pool."""

import operator
import os
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from puzzlelens.errors import InputError
from puzzlelens.workers.errors import WorkerError, WorkerTimeoutError
from puzzlelens.workers.pool import Pool
from tests.samples import COMMAND, eventually, is_running
from tests.workers import stand_ins

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("call", "seconds", "error", "message"),
    [
        (stand_ins.crash, 60, WorkerError, "crashed"),
        (stand_ins.hang, 0.3, WorkerTimeoutError, "stopped after"),
        (stand_ins.refuse, 60, InputError, "not today"),
        (partial(operator.truediv, 1, 0), 60, WorkerError, "internal error .ZeroDivisionError"),
    ],
)
def test_a_failed_job_leaves_the_next_one_unharmed(call, seconds, error, message):
    with Pool(1) as pool:
        failed = pool.submit(call, seconds)
        assert pool.call(partial(operator.add, 2, 3), 60) == 5
        with pytest.raises(error, match=message):
            failed.result()


def test_workers_killed_while_idle_cost_no_job():
    with Pool(2) as pool:
        jobs = [pool.submit(os.getpid, 60) for _ in range(2)]
        while not all(job.done for job in jobs):
            pool.advance()
        for job in jobs:
            os.kill(job.result(), signal.SIGKILL)
        assert pool.call(partial(operator.add, 2, 3), 60) == 5


def test_workers_that_cannot_start_fail_the_job(monkeypatch):
    monkeypatch.setattr(sys, "executable", shutil.which("false"))
    with Pool(1) as pool, pytest.raises(WorkerError, match="crashed"):
        pool.call(os.getpid, 60)


def test_workers_are_reused_and_keep_to_one_thread():
    with Pool(2) as pool:
        assert pool.call(os.getpid, 60) == pool.call(os.getpid, 60) != os.getpid()
        assert pool.call(partial(os.getenv, "OMP_THREAD_LIMIT"), 60) == "1"


def test_what_a_job_prints_or_reads_does_not_touch_the_pools_pipes():
    with Pool(1) as pool:
        assert pool.call(partial(os.write, 1, b"noise"), 60) == 5
        assert pool.call(partial(os.read, 0, 1), 60) == b""
        assert pool.call(partial(bytes.upper, b"a" * 3_000_000), 60) == b"A" * 3_000_000


def test_closing_ends_a_worker_with_its_children_and_files(tmp_path):
    with Pool(1) as pool:
        pool.submit(partial(stand_ins.hang_in_a_child, tmp_path / "pids"), 600)
        assert eventually((tmp_path / "pids").exists)
    assert eventually(lambda: not any(map(is_running, (tmp_path / "pids").read_text().split())))
    assert not pool.scratch.exists()


HANGING_COMMAND = """
import sys
from functools import partial
from puzzlelens.cli import main
from puzzlelens.pipeline import run
from tests.workers import stand_ins
run.partial = lambda *_: partial(stand_ins.hang_in_a_child, sys.argv[2])
main()
"""


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_to_the_command_leaves_no_process(tmp_path, ending):
    pids, scratch = tmp_path / "pids", tmp_path / "scratch"
    scratch.mkdir()
    command = [
        sys.executable,
        "-c",
        HANGING_COMMAND,
        "solve",
        pids,
        "--json",
        "--jobs",
        "1",
        "-o",
        tmp_path / "out.pdf",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | {"TMPDIR": str(scratch)}, **pipes) as process:
        started = eventually(pids.exists)
        process.send_signal(ending)
        stdout, stderr = process.communicate(timeout=60)
    assert started
    assert eventually(lambda: not any(map(is_running, pids.read_text().split())))
    if ending != signal.SIGKILL:
        assert (process.returncode, stderr.strip()) == (128 + ending, "")
        assert stdout.endswith('"errors": ["the run was interrupted"]}\n')
        assert sorted(tmp_path.rglob("*")) == [pids, scratch]


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    for arguments in (["genres"], ["solve", "missing.json", "--json"]):
        done = subprocess.run([*COMMAND, *arguments], stdout=writer, stderr=subprocess.PIPE, text=True, timeout=120)
        assert done.returncode in (1, 2)
        assert "Traceback" not in done.stderr
        assert "pipe" not in done.stderr.lower()
    os.close(writer)
