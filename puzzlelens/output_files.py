"""Writing a file whole or not at all, and never over an input."""

import contextlib
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from puzzlelens.errors import OutputError


def check_writable(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Raises `OutputError` if the path can't be written or is an input, so that a run fails before its work."""
    try:
        if path.is_dir():
            raise OutputError(f"{path}: can't be written: it is a folder")
        if not path.parent.is_dir():
            raise OutputError(f"{path}: can't be written: there is no folder {path.parent}")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise OutputError(f"{path}: can't be written: permission denied")
        if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
            raise OutputError(f"{path}: is an input; choose another name for the output")
    except OSError as error:
        raise OutputError(f"{path}: can't be written: {error.strerror}") from error


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise OutputError(f"{path}: the folder can't be made: {error.strerror}") from error


def write_whole(path: Path, content: bytes) -> None:
    try:
        if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
            path.write_bytes(content)
        else:
            _replace(path.resolve(), content)
    except OSError as error:
        raise OutputError(f"{path}: can't be written: {error.strerror}") from error


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".puzzlelens-{os.urandom(6).hex()}.part")
    try:
        draft.touch(0o600 if path.exists() else 0o666)  # What replaces a private file is never open to others.
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
