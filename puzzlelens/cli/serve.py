"""`puzzlelens serve`."""

import os
import secrets
import signal
import socket
import sys
from ipaddress import ip_address
from types import FrameType

import ifaddr
import segno
import uvicorn

from puzzlelens.cli.terminal import say
from puzzlelens.errors import PuzzlelensError
from puzzlelens.web.app import create_app
from puzzlelens.web.guards import LOOPBACK_HOSTS, Access
from puzzlelens.web.pools import Pools

LOOPBACK = "127.0.0.1"


class _Server(uvicorn.Server):
    """Stops the work first, so that no request holds up the shutdown."""

    pools: Pools

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.pools.close()
        super().handle_exit(sig, frame)


def serve_command(port: int, lan: bool) -> None:
    addresses = home_addresses() if lan else []
    if lan and not addresses:
        raise PuzzlelensError("--lan: this computer has no address on a private network")
    sockets = [_listen(LOOPBACK, port)]
    port = sockets[0].getsockname()[1]
    sockets += [_listen(address, port) for address in addresses]
    access = Access(LOOPBACK_HOSTS.union(addresses), secrets.token_urlsafe(16) if lan else None)

    query = f"?token={access.token}" if access.token else ""
    say("Open ", (f"http://{LOOPBACK}:{port}/{query}", "bold"), " (Ctrl-C stops the server)")
    for address in addresses:
        say("On the home network: ", (f"http://{address}:{port}/{query}", "bold"))
    if addresses:
        segno.make_qr(f"http://{addresses[0]}:{port}/{query}").terminal(compact=True, border=2)

    pools = Pools()
    server = _Server(
        uvicorn.Config(
            create_app(access, pools), log_level="warning", proxy_headers=False, ws="none", timeout_graceful_shutdown=2
        )
    )
    server.pools = pools
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, server.handle_exit)
    server.run(sockets)


def home_addresses() -> list[str]:
    """This computer's private IPv4 addresses. 192.168 comes first: others are often a VPN's or a container's."""
    found = {ip_address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
    private = [str(ip) for ip in found if ip.is_private and not ip.is_loopback and not ip.is_link_local]
    return sorted(private, key=lambda address: (not address.startswith("192.168."), address))


def _listen(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise PuzzlelensError(f"can't listen on {address}:{port}: {cause}; --port chooses another") from error
