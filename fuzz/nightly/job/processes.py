"""Child processes, all of which can be stopped at once."""
import contextlib
import os
import resource
import signal
import subprocess
import threading
import time
from pathlib import Path
from typing import Mapping, Optional, Sequence

stopping = threading.Event()


class CannotRun(Exception):
    """The job itself cannot go on."""


class Stopped(Exception):
    """The user has asked the job to stop."""


def signal_group(child: "subprocess.Popen[bytes]", number: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(child.pid, number)


def run(command: Sequence[object], log: Path, environment: Optional[Mapping[str, str]] = None,
        seconds: float = 3600, cpu_seconds: Optional[int] = None) -> Optional[int]:
    """Appends the output to `log`. Returns the exit status, or None if it had to be interrupted."""
    if stopping.is_set():
        raise Stopped
    with log.open("ab") as output:
        child = subprocess.Popen([str(word) for word in command], stdin=subprocess.DEVNULL,
                                 stdout=output, stderr=output, start_new_session=True,
                                 env={**os.environ, **(environment or {})})
    try:
        if cpu_seconds:
            with contextlib.suppress(ProcessLookupError):
                resource.prlimit(child.pid, resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds))
        deadline = time.monotonic() + seconds
        while not stopping.is_set() and time.monotonic() < deadline:
            with contextlib.suppress(subprocess.TimeoutExpired):
                return child.wait(0.2)
        signal_group(child, signal.SIGINT)
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(5)
        return None
    finally:
        signal_group(child, signal.SIGKILL)
        child.wait()
