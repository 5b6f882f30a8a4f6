"""Sends events to the browser as they come, one line of JSON each."""

import asyncio
import json
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextvars import copy_context
from typing import Any

from puzzlelens.errors import PuzzlelensError

Event = dict[str, Any]

KEEP_ALIVE_SECONDS = 1.0


async def json_lines(events: Callable[[threading.Event], Iterator[Event]]) -> AsyncIterator[str]:
    """Runs `events` in a thread, and tells it when nobody listens any more. The last line is an end or an error."""
    loop = asyncio.get_running_loop()
    queue: asyncio.Queue[Event] = asyncio.Queue()
    abandoned = threading.Event()

    def post(event: Event) -> None:
        if not abandoned.is_set():
            loop.call_soon_threadsafe(queue.put_nowait, event)

    def work() -> None:
        last: Event = {"error": "internal error; the server's terminal says more"}
        try:
            for event in events(abandoned):
                post(event)
            last = {"end": True}
        except PuzzlelensError as error:
            last = {"error": str(error)}
        finally:
            post(last)

    threading.Thread(target=copy_context().run, args=[work]).start()  # With the request's genres.
    try:
        event: Event = {}
        while "end" not in event and "error" not in event:
            try:
                event = await asyncio.wait_for(queue.get(), KEEP_ALIVE_SECONDS)
            except TimeoutError:
                event = {}  # Only a write shows that the browser has gone.
            yield json.dumps(event) + "\n"
    finally:
        abandoned.set()
