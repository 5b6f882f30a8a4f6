"""From the paths that a user names to the catalogue with their genres."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from puzzlelens.errors import InputError
from puzzlelens.solve.files.records import text_of
from puzzlelens.solve.own.genre import OwnGenre
from puzzlelens.solve.own.items import Item
from puzzlelens.solve.own.python_rules import rules_of_file
from puzzlelens.solve.own.reading import read_genre
from puzzlelens.solve.own.rulebook import RuleKind, our_rules
from puzzlelens.solve.puzzles.catalogue import Catalogue, built_in
from puzzlelens.solve.puzzles.genre_files import GenreFile, GenreFiles
from puzzlelens.solve.puzzles.names import name_key, split_name

MAX_FILE_BYTES = 200_000
_SCORERS_TOPIC = "code"  # The sentence scorer would take a genre with this id for the answer code.


def load(paths: Iterable[Path]) -> GenreFiles:
    """Reads the files, and tests their genres on tiny boards. Raises InputError for the first mistake."""
    files = tuple(map(_read, {path.resolve(): path for path in paths}.values()))
    _try(files)
    return files


def _read(path: Path) -> GenreFile:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or 'is unreadable').lower()}") from error
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{path}: a file of genres or rules is at most {MAX_FILE_BYTES // 1000} kB")
    return GenreFile(str(path), text_of(data))


@cache
def _try(files: GenreFiles) -> None:
    kinds = [kind for kind in catalogue_with(files).values() if issubclass(kind, OwnGenre)]
    from puzzlelens.solve.own.trial import try_genre  # It loads the solver, which a plainer mistake need not wait for.

    for kind in kinds:
        try_genre(kind)


def rulebook_with(files: GenreFiles) -> dict[str, RuleKind]:
    """Our rules and the user's, by name. A user's rule overrides one of ours, as a later version may add its name."""
    own: dict[str, RuleKind] = {}
    for file in filter(_is_python, files):
        if twice := own.keys() & (rules := rules_of_file(file)).keys():
            raise InputError(f"{file.name}: another file has the rule {min(twice)!r} too")
        own |= rules
    return our_rules() | own


@cache
def catalogue_with(files: GenreFiles) -> Catalogue:
    rulebook, taken = rulebook_with(files), dict[str, type[OwnGenre]]()
    genres = []
    for file in (file for file in files if not _is_python(file)):
        if not (tables := Item.whole(file).table()):
            raise InputError(f"{file.name}: has no genre; each is a table, such as [my-genre]")
        for item in tables.values():
            genres.append(read_genre(item, rulebook, files))
            _claim_names(genres[-1][0], taken)
    return Catalogue([*built_in().values(), *(kind for kind, _ in genres)], {kind.genre: x for kind, x in genres})


def _is_python(file: GenreFile) -> bool:
    return file.name.lower().endswith(".py")


def _claim_names(kind: type[OwnGenre], taken: dict[str, type[OwnGenre]]) -> None:
    """Adds the genre's id and names to `taken`, by their keys. Raises InputError for one that is in use or unfit."""
    for name, item in ((kind.genre, kind.item), *zip(kind.names, kind.item.table()["names"].listed(), strict=True)):
        owner = taken.setdefault(name_key(name), kind)
        if other := built_in().named(name) or (owner.genre if owner is not kind else None):
            raise item.mistake(f"{name!r} names the genre {other} already")
        if parts := split_name(kind, name).parts:
            raise item.mistake(f"{name!r} would turn on the constraint {parts[0].constraint.name}")
        if not any(map(str.isalpha, name)) or kind.genre == _SCORERS_TOPIC:
            raise item.mistake(f"{name!r} can't be a genre's id or name")
