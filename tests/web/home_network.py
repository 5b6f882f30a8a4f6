"""Run in a network namespace of its own: serves with --lan, and prints what a phone in a second one is answered."""

import re
import subprocess
import sys

COMPUTER, PHONE = "192.168.77.1", "192.168.77.2"
VISIT = """
import sys, httpx
with httpx.Client(trust_env=False, follow_redirects=True) as phone:
    print(*(phone.get(address).status_code for address in sys.argv[1:]))
"""


def main():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(["unshare", "--net", "sh", "-c", "echo; cat"], **pipes) as holder:
        holder.stdout.readline()
        on_phone = ["nsenter", "--target", str(holder.pid), "--net"]
        subprocess.run(f"ip link add name lan type veth peer name wifi netns {holder.pid}".split(), check=True)
        for prefix, device, address in (([], "lan", COMPUTER), (on_phone, "wifi", PHONE)):
            for command in (f"addr add {address}/24 dev {device}", f"link set {device} up", "link set lo up"):
                subprocess.run([*prefix, "ip", *command.split()], check=True)
        with subprocess.Popen([sys.executable, "-m", "puzzlelens", "serve", "--lan", "--port", "0"], **pipes) as server:
            try:
                line = next(line for line in server.stdout if COMPUTER in line)
                invitation, home = re.search(r"(http://\S+/)\?token=\S+", line).group(0, 1)
                visits = [home, f"{home}?token=guess", invitation, f"{home}api/settings"]
                subprocess.run([*on_phone, sys.executable, "-c", VISIT, *visits], check=True)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
