import os
import subprocess

import pytest
from helpers import COMMAND
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, max_examples=150, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def run(tmp_path):
    """Write `files` in a scratch folder, run the command there, and return its status, output and complaints."""

    def run(*arguments, stdin="", files=None):
        for name, data in (files or {}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        env = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
        done = subprocess.run([*COMMAND, *arguments], input=stdin.encode(), capture_output=True, cwd=tmp_path, env=env)
        assert b"Traceback" not in done.stderr
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run
