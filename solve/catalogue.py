"""Every genre, by its id and by its other names."""

from puzzlelens.solve.fields import plain
from puzzlelens.solve.genres.akari import Akari
from puzzlelens.solve.genres.arrows import Arrows
from puzzlelens.solve.genres.balance import Balance
from puzzlelens.solve.genres.cave import Cave, CaveInsideOutside
from puzzlelens.solve.genres.double_choco import DoubleChoco
from puzzlelens.solve.genres.hundred import Hundred
from puzzlelens.solve.genres.kropki import Kropki
from puzzlelens.solve.genres.kropki_mastermind import KropkiMastermind
from puzzlelens.solve.genres.magnets import Magnets
from puzzlelens.solve.genres.mastermind import Mastermind
from puzzlelens.solve.genres.pentominous import Pentominous
from puzzlelens.solve.genres.scrabble import Scrabble, ScrabbleAkari
from puzzlelens.solve.genres.slitherlink import Slitherlink
from puzzlelens.solve.genres.star_battle import StarBattle
from puzzlelens.solve.genres.sudoku import Sudoku
from puzzlelens.solve.genres.tapa import Tapa
from puzzlelens.solve.genres.tomtom import TomTom
from puzzlelens.solve.genres.yajilin import Yajilin, YajilinShapes
from puzzlelens.solve.puzzle import Puzzle

_TYPES: tuple[type[Puzzle], ...] = (
    Akari, Arrows, Balance, Cave, CaveInsideOutside, DoubleChoco, Hundred, Kropki, KropkiMastermind, Magnets,
    Mastermind, Pentominous, Scrabble, ScrabbleAkari, Slitherlink, StarBattle, Sudoku, Tapa, TomTom, Yajilin,
    YajilinShapes,
)  # fmt: skip

GENRES: dict[str, type[Puzzle]] = {kind.genre: kind for kind in _TYPES}


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, plain(name).casefold()))


_BY_NAME = {_key(name): genre for genre, kind in GENRES.items() for name in (genre, *kind.names)}


def genre_named(text: str) -> str | None:
    """The id of the genre with this id or name, whatever its case, spacing and punctuation."""
    return _BY_NAME.get(_key(text))
