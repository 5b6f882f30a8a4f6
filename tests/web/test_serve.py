"""The server as a process."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import ifaddr
import pytest

from puzzlelens.cli.serve import home_addresses
from tests.samples import BOOKLET, COMMAND, eventually, puzzlelens


def test_only_private_addresses_are_offered_to_the_home_network(monkeypatch):
    addresses = ["127.0.0.1", "10.1.2.3", "100.0.0.1", "192.168.1.20", ("fe80::1", 0, 0)]
    adapter = ifaddr.Adapter("eth", "eth", [ifaddr.IP(address, 24, "eth") for address in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert home_addresses() == ["192.168.1.20", "10.1.2.3"]


def test_another_machine_of_the_home_network_needs_the_token():
    apart = ["unshare", "--map-root-user", "--net"]
    trial = [*apart, "ip", "link", "add", "name", "one", "type", "veth"]
    if not all(map(shutil.which, ("unshare", "nsenter", "ip"))) or subprocess.run(trial).returncode:
        pytest.skip("network namespaces can't be made and joined here")
    script = Path(__file__).with_name("home_network.py")
    done = subprocess.run([*apart, sys.executable, script], capture_output=True, text=True, timeout=300)
    assert done.stdout.split() == ["403", "403", "200", "200"], done.stderr


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = puzzlelens("serve", "--port", taken.getsockname()[1])
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "--port" in done.stderr


@pytest.mark.parametrize("who_leaves", ["browser", "server"])
def test_an_unfinished_upload_is_deleted(tmp_path, who_leaves):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [*COMMAND, "serve", "--port", "0"]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path)}, **pipes) as server:
        try:
            url = re.search(r"http\S+", server.stdout.readline())[0] + "api/solve"
            files = {"file": ("booklet.pdf", BOOKLET.read_bytes())}
            with httpx.stream("POST", url, files=files, timeout=120, trust_env=False) as response:
                assert eventually(lambda: list(tmp_path.glob("*/upload")))
                if who_leaves == "server":
                    server.send_signal(signal.SIGTERM)
                    assert "the server is stopping" in response.read().decode()
            assert eventually(lambda: not list(tmp_path.iterdir()))
        finally:
            server.terminate()
        assert server.stderr.read() == ""
