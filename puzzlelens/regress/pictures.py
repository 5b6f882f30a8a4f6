"""The pictures of one puzzle in a report. This runs in a worker."""

import base64
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from puzzlelens.errors import PuzzlelensError
from puzzlelens.regress.scoring import Score
from puzzlelens.web.pictures import CROP_PIXELS, crop, data_url, page_picture
from puzzlelens.web.sketches import draft_svg, transcription_svg

CROP_REACH = (3.0, 3.0)
"""In cells, for the clues outside a grid."""


def pictures_of(folder: Path, score: Score) -> dict[str, str]:
    """Data URLs, by caption. Any that can't be made is left out."""
    result, label, pictures = score.result, score.label or score.nearest, {}
    with suppress(PuzzlelensError):
        page = page_picture(folder / score.file, score.page, None)
        if result and result.placement:
            pictures["On the page"] = crop(page, result.placement, CROP_REACH)[0]
        else:
            pictures["The whole page"] = data_url(page, CROP_PIXELS)
    drawings = {
        "What was read": result and (_drawn(result.puzzle) or _transcribed(result.transcription)),
        "What the label says": label and not label.located and _drawn(label.fields),
    }
    return pictures | {caption: _svg_url(svg) for caption, svg in drawings.items() if svg}


def _drawn(fields: Mapping[str, Any] | None) -> str | None:
    with suppress(PuzzlelensError):
        return draft_svg({**fields, "entered": None}) if fields else None
    return None


def _transcribed(fields: Mapping[str, Any] | None) -> str | None:
    return transcription_svg(fields) if fields else None


def _svg_url(svg: str) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
