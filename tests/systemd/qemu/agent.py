"""Runs in the guest, which has no network, and answers JSON lines on its second serial port."""

import ctypes
import json
import os
import subprocess
import threading
import tty
from http.client import HTTPConnection, HTTPException

PTRACE_SEIZE, PTRACE_INTERRUPT, WAIT_ALL = 0x4206, 0x4207, 0x40000000


def shell(command):
    done = subprocess.run(
        ["bash", "-ec", command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    return done.returncode, done.stdout.decode(errors="replace").strip()


def http(path, body, patience):
    connection = HTTPConnection("127.0.0.1", 8420, timeout=patience)
    try:
        connection.request("POST" if body else "GET", path, body)
        response = connection.getresponse()
        return response.status, response.read().decode(errors="replace")
    except (OSError, HTTPException) as error:
        return None, repr(error)
    finally:
        connection.close()


def freeze_thread(thread):
    """A signal would stop every thread of the process; a debugger's interrupt stops just one."""

    def hold():
        libc = ctypes.CDLL(None)
        for request in (PTRACE_SEIZE, PTRACE_INTERRUPT):
            libc.ptrace(request, thread, None, None)
        # Its death reaches systemd only after its tracer has seen it.
        while os.WIFSTOPPED(os.waitpid(thread, WAIT_ALL)[1]):
            pass

    threading.Thread(target=hold, daemon=True).start()


def main():
    port = os.open("/dev/ttyS1", os.O_RDWR | os.O_NOCTTY)
    tty.setraw(port)
    jobs = {job.__name__: job for job in (shell, http, freeze_thread)}
    with os.fdopen(port, closefd=False) as requests, os.fdopen(port, "w") as answers:
        print('"hello"', file=answers, flush=True)
        for line in requests:
            job, *arguments = json.loads(line)
            print(json.dumps(jobs[job](*arguments)), file=answers, flush=True)


if __name__ == "__main__":
    main()
