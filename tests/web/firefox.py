"""Drives a stock Firefox by WebDriver BiDi. Playwright needs its own build of Firefox, or commands that this lacks."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.samples import eventually

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
ENTER = "\ue007"


@contextmanager
def firefox(profile):
    profile.mkdir()
    log = profile / "log"
    command = [FIREFOX, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file) as process:
        try:
            assert eventually(lambda: "listening on ws" in log.read_text()), log.read_text()
            with connect(re.search(r"ws://\S+", log.read_text())[0] + "/session", proxy=None, open_timeout=60) as line:
                yield Tab(line)
        finally:
            process.terminate()


class Tab:
    def __init__(self, line):
        self._line, self._ids = line, count()
        self._send("session.new", capabilities={})
        # In the first tab the address bar has the focus, and so a field that is left sends no change.
        self._context = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self._line.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._line.recv(120))
        assert reply["type"] == "success", reply
        return reply["result"]

    def _evaluate(self, script):
        done = self._send("script.evaluate", expression=script, target={"context": self._context}, awaitPromise=True)
        return done.get("result", {})

    def _act(self, kind, *actions):
        self._send(
            "input.performActions", context=self._context, actions=[{"type": kind, "id": kind, "actions": actions}]
        )

    def _element(self, selector):
        script = f"document.querySelector({json.dumps(selector)})"
        assert eventually(lambda: "sharedId" in self._evaluate(script)), selector
        self._evaluate(f"{script}.scrollIntoView({{block: 'center'}})")
        return {"sharedId": self._evaluate(script)["sharedId"]}

    def open(self, address):
        self._send("browsingContext.navigate", context=self._context, url=address, wait="complete")
        self._element("body[data-ready]")

    def choose_file(self, selector, path):
        self._send("input.setFiles", context=self._context, element=self._element(selector), files=[str(path)])

    def click(self, selector):
        origin = {"type": "element", "element": self._element(selector)}
        presses = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._act("pointer", {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}, *presses)

    def type(self, keys):
        self._act("key", *({"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")))

    def expect(self, selector, text):
        script = f"document.querySelector({json.dumps(selector)})?.textContent"
        is_shown = eventually(lambda: self._evaluate(script).get("value") == text)
        assert is_shown, self._evaluate("document.querySelector('#sheets').innerText")["value"]
