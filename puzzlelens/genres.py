"""The one table that ties each genre's puzzle type to its reader."""

from typing import Any

from puzzlelens.solve.catalogue import GENRES
from puzzlelens.vision.readers import (
    akari,
    arrows,
    balance,
    cave,
    double_choco,
    hundred,
    kropki,
    magnets,
    mastermind,
    pentominous,
    scrabble,
    slitherlink,
    star_battle,
    sudoku,
    tapa,
    tomtom,
    yajilin,
)
from puzzlelens.vision.readers.reader import Reader

READERS: dict[str, Reader[Any]] = {
    "hundred": hundred.READER,
    "balance": balance.READER,
    "arrows": arrows.READER,
    "star-battle": star_battle.READER,
    "double-choco": double_choco.READER,
    "pentominous": pentominous.READER,
    "mastermind": mastermind.READER,
    "kropki": kropki.KROPKI,
    "kropki-mastermind": kropki.MASTERMIND,
    "cave": cave.CAVE,
    "cave-inside-outside": cave.INSIDE_OUTSIDE,
    "slitherlink": slitherlink.READER,
    "akari": akari.READER,
    "scrabble": scrabble.SCRABBLE,
    "scrabble-akari": scrabble.AKARI,
    "tapa": tapa.READER,
    "tomtom": tomtom.READER,
    "magnets": magnets.READER,
    "yajilin": yajilin.YAJILIN,
    "yajilin-shapes": yajilin.SHAPES,
    "sudoku": sudoku.READER,
}

NAMES = {genre: kind.names for genre, kind in GENRES.items()}
"""What `ingest` looks for in headings."""
