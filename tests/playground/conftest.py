import http.client
import json
import re
import signal
import subprocess
import sys

import pytest


class Server:
    def __init__(self, *options):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "pyasp_gi", "serve", "--port", "0", *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        self.url, self.port = found[0], int(found[1])

    def send(self, method, path, body=None, headers=None):
        """The connection, with the answer still to be read."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        sent = {"Content-Type": "application/json", "Connection": "close", **(headers or {})}
        connection.request(method, path, body, sent)
        return connection

    def begin(self, name, grammar, formalism="cfg", **fields):
        body = json.dumps({"grammar": grammar, "grammar_formalism": formalism, **fields})
        return self.send("POST", f"/api/{name}", body)

    def ask(self, *arguments, **fields):
        return json.load(self.begin(*arguments, **fields).getresponse())

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        # This returns once the workers, which share the pipe, are gone too.
        _, complaints = self.process.communicate(timeout=20)
        assert (self.process.returncode, complaints) == (130, "")


@pytest.fixture(scope="session")
def server():
    running = Server()
    yield running
    running.stop()


@pytest.fixture
def start():
    """Starts a server with options of its own."""
    started = []
    yield lambda *options: started.append(Server(*options)) or started[-1]
    for running in started:
        if running.process.returncode is None:
            running.stop()
