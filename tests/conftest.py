import os
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from helpers import COMMAND, require, tree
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


@pytest.fixture
def show(tmp_path):
    """Show a page in Chromium; return its DOM, and the other paths that it asked the server for."""
    chromium = shutil.which("chromium")
    require(chromium, "chromium")

    def run(html):
        asked = []

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                asked.append(self.path)
                self.send_response(200)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.end_headers()
                self.wfile.write(html.encode() if self.path == "/" else b"")

            def log_message(self, *args):
                pass

        with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            flags = (
                "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
                "--disable-component-update --disable-sync --virtual-time-budget=20000 --dump-dom"
            ).split()
            flags += [f"--user-data-dir={tmp_path}", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
            flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
            try:
                address = f"http://127.0.0.1:{server.server_port}/"
                dom = subprocess.run([chromium, *flags, address], capture_output=True, timeout=120, check=True).stdout
            finally:
                server.shutdown()
        return tree(dom.decode()), set(asked) - {"/", "/favicon.ico"}

    return run
