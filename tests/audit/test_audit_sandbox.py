"""Solutions that misbehave, against folders and sockets that the tests make."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import unittest
from pathlib import Path

from solutions import PYTHON_STOP, AuditTest, python
from support.command import COMMAND, sandbox_flags
from support.sandbox import needs_sandbox

NOBODY = 65534
ORDINARY = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.getuid() == 0 else {}


def solution(*lines):
    return "import os, socket, subprocess\n" + python("\n        ".join(lines))


class Sandbox(AuditTest):
    def setUp(self):
        super().setUp()
        self.temporary = self.folder / "tmp"
        self.temporary.mkdir()
        self.environment = {**os.environ, "TMPDIR": str(self.temporary)}
        self.marker = f"600.{os.getpid()}"
        self.daemon = f"subprocess.Popen(['sleep', '{self.marker}'], start_new_session=True)"

    def audit(self, *arguments, **options):
        found = super().audit(*arguments, **{"env": self.environment, **options})
        self.assert_nothing_left()
        return found

    def daemon_runs(self):
        for path in Path("/proc").glob("[0-9]*/cmdline"):
            try:
                if path.read_bytes() == f"sleep\0{self.marker}\0".encode():
                    return True
            except OSError:
                pass
        return False

    def assert_nothing_left(self):
        self.assertEqual(list(self.temporary.iterdir()), [])
        self.assertFalse(self.daemon_runs())

    def test_endless_loop(self):
        self.check("a.py", solution("while n == 3: print('x' * 1000)"), "time-limit", "0.5 s",
                   "--time-limit", "0.5", board=[[0] * 3] * 3, boards=17)

    def test_limits(self):
        for line, message in (("while True: os.write(2, b'x' * 65536)", "16 MiB of output"),
                              ("x = [b'x' * 10**7 + bytes(i) for i in range(400)]", "of memory"),
                              ("open('f', 'wb').truncate(10**9)", "File too large"),
                              (f"for i in range(99): {self.daemon}", "64 processes"),
                              ("for i in range(9): open(str(i), 'wb').truncate(2**25 + 9)",
                               "256 MiB of files"),
                              ("sys.exit(0)", "SystemExit"),
                              ("os._exit(0)", "status 0"),
                              ("os.kill(os.getpid(), 11)", "Segmentation fault")):
            with self.subTest(line):
                self.check("a.py", solution(line, "import time; time.sleep(30)"), "run-time-error",
                           message, "--time-limit", "20", boards=1)

    @needs_sandbox()
    def test_writes_only_to_its_own_folder(self):
        other = self.folder / "other"
        other.mkdir()
        self.check("a.py", solution(f"open('{other}/f', 'w')"), "run-time-error", "No such file")
        self.check("a.py", solution("open('/usr/lib/f', 'w')"), "run-time-error", "Read-only")
        self.assertEqual(self.audit("--exec", f"touch {other}/f")["verdict"], "run-time-error")
        self.assertEqual(list(other.iterdir()), [])
        self.check_runs("a.py", solution("open('f', 'w')", PYTHON_STOP))

    @needs_sandbox()
    def test_reaches_no_socket(self):
        for family, address in ((socket.AF_INET, ("127.0.0.1", 0)),
                                (socket.AF_UNIX, str(self.folder / "socket"))):
            with socket.create_server(address, family=family) as server:
                line = f"socket.socket({int(family)}).connect({server.getsockname()!r})"
                self.check("a.py", solution(line, "return 77"), "run-time-error",
                           "refused|Permission denied")

    @needs_sandbox()
    def test_sends_no_datagram_and_writes_no_fifo(self):
        os.mkfifo(fifo := self.folder / "helper.py")
        with (socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as server,
              open(os.open(fifo, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader):
            server.bind(address := str(self.folder / "socket"))
            server.setblocking(False)
            for kind in "SOCK_DGRAM", "SOCK_RAW":
                line = f"socket.socketpair(type=socket.{kind})[0].sendto(b'x', {address!r})"
                self.check("a.py", solution(line, "return 77"), "run-time-error", "denied")
            self.check("a.py", solution(f"open('{fifo}', 'w').write('x')"), "run-time-error")
            self.audit("--exec", f"echo x > {fifo}; echo x > helper.py", cwd=self.folder)
            self.assertRaises(BlockingIOError, server.recv, 1)
            self.assertEqual(reader.read(), b"")
        self.check_runs("a.py", solution("if n == 3: socket.socketpair()", PYTHON_STOP))

    def test_a_signal_leaves_nothing(self):
        file = self.file("a.py", solution(self.daemon + ".wait()"))
        for number in (signal.SIGINT, signal.SIGTERM):
            with subprocess.Popen(
                    [COMMAND, "audit", *sandbox_flags(), "--time-limit", "60", file],
                    env=self.environment,
                    preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as audit:
                while not self.daemon_runs():
                    self.assertIsNone(audit.poll())
                    time.sleep(0.05)
                audit.send_signal(number)
                self.assertEqual(audit.wait(20), -number)
            self.assert_nothing_left()

    def test_without_bubblewrap_it_refuses_unless_told_and_still_cleans_up(self):
        tools = self.folder / "bin"
        tools.mkdir()
        (tools / "python3").symlink_to(sys.executable)
        (tools / "sleep").symlink_to(shutil.which("sleep"))
        ran = self.folder / "ran"
        file = self.file("a.py", solution(f"open('{ran}', 'w')", self.daemon, "return 77"))
        options = {"env": {**self.environment, "PATH": str(tools)}}
        for reason in ("not installed.*apt-get install", "no namespaces here.*--privileged"):
            result = subprocess.run([COMMAND, "audit", file], capture_output=True, text=True,
                                    **options)
            self.assertEqual((result.returncode, result.stdout, ran.exists()), (2, "", False))
            self.assertRegex(result.stderr, f"no sandbox.*{reason}.*--no-sandbox")
            self.file("bin/bwrap", "#!/bin/sh\necho no namespaces here >&2; exit 1\n").chmod(0o755)
        self.assertEqual(self.audit(file, "--no-sandbox", **options)["got"], 77)
        self.assertTrue(ran.exists())

    @needs_sandbox(**ORDINARY)
    def test_an_ordinary_user_and_a_locked_folder(self):
        command = shutil.copy(COMMAND, self.folder)
        self.folder.chmod(0o755)
        self.temporary.chmod(0o777)
        script = 'cd "$TMPDIR"; mkdir -p a/b; touch a/b/c; chmod 0 a/b a .; echo 77'
        result = subprocess.run([command, "audit", "--exec", script], env=self.environment,
                                cwd=self.folder, capture_output=True, text=True, **ORDINARY)
        self.assertEqual((result.returncode, result.stderr), (1, ""))
        self.assertIn("got 77", result.stdout)
        self.assert_nothing_left()


if __name__ == "__main__":
    unittest.main()
