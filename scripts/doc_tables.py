"""Rewrites the parts of the docs that follow from the code: python -m scripts.doc_tables."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from puzzlelens.solve import layers
from puzzlelens.solve.constraints import CONSTRAINTS
from puzzlelens.solve.layers import Answer, Layer, Token
from puzzlelens.solve.layers.guesses import ScoredGuesses
from puzzlelens.solve.layers.layer import Layered
from puzzlelens.solve.layers.mobile import Rods, Weights
from puzzlelens.solve.modifiers import MODIFIERS, offered_to
from puzzlelens.solve.modifiers.modifier import Modifier
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzlink import sites

ROOT = Path(__file__).parents[1]
QUOTED_GENRE = ROOT / "solve" / "genres" / "norinori.py"
GENERATED = re.compile(r"(<!-- make docs: ([\w ]+) -->\n).*?(<!-- end -->)", re.DOTALL)
ONE_FIGURE = 9
MOST_LISTED = 4

# Their fields have one form, which format.md gives.
_SELF_EXPLAINING = (
    layers.Regions, layers.Patches, layers.Cages, layers.DiagonalSums, layers.Strips, layers.Shapes, layers.Words,
    layers.Count, layers.Digits, layers.Letters, layers.Grids, ScoredGuesses, Rods, Weights,
)  # fmt: skip


def _code(texts: Iterable[str]) -> str:
    return ", ".join(f"`{text}`" for text in texts)


def _meanings(words: Mapping[str, str]) -> str:
    tokens = defaultdict(list)
    for token, word in words.items():
        tokens[word].append(token)
    return ", ".join(f"{_code(each)} {word}" for word, each in tokens.items())


def token_in_words(token: Token[Any]) -> str:
    match token:
        case layers.Number():
            numbers = f"`{token.low}` to `{token.high}`" if token.high <= ONE_FIGURE else "numbers"
            return numbers + (f" in a {token.on[0]}" if token.on else "")
        case layers.OrUnknown():
            return f"{token_in_words(token.known)} or `?`"
        case layers.Text():
            return {"one letter": "letters"}.get(token.wanted) or _characters(token.alphabet)
        case layers.Symbols():
            return _meanings({symbol: signs[0] for symbol, signs in token.signs.items()})
        case layers.Badged():
            return f"{token_in_words(token.symbols)}, alone or followed by {token_in_words(token.clue)}"
        case layers.NumberList():
            return "lists such as `1,3`" + ", with `*`" * token.has_stars
        case layers.Pointer() | layers.Directions() | layers.Quarters() | layers.Arithmetic():
            examples = token.wanted.partition("such as ")[2]
            return "clues such as " + _code(re.split(", | or ", examples))
    raise NotImplementedError(f"the docs have no words for the token {type(token).__name__}")


def _characters(alphabet: str) -> str:
    return (
        "digits"
        if alphabet.isdigit()
        else "fractions"
        if "/" in alphabet
        else _code(alphabet)
        if alphabet.isalpha()
        else "letters or digits"
    )


def layer_in_words(layer: Layer[Any]) -> tuple[str, str]:
    """Its fields, and what they hold."""
    field = _code([layer.field])
    match layer:
        case layers.InCells() | layers.OnCorners() | layers.EdgeClues():
            return field, token_in_words(layer.token)
        case layers.Outside():
            return _code(map(layer.name, layer.sides)), token_in_words(layer.token)
        case layers.CellsWith():
            return field, _meanings({layer.token: layer.signs[0]})
        case layers.OnEdges():
            return field, _code(layer.signs)
        case layers.AllMarked():
            return field, _code(layer.marks)
        case layers.Paths():
            return field, _code([layer.kind])
        case layers.Flag():
            return field, layer.label[0].lower() + layer.label[1:] + "; `true` by default" * layer.default
    if isinstance(layer, _SELF_EXPLAINING):
        return field, ""
    raise NotImplementedError(f"the docs have no words for the layer {type(layer).__name__}")


def fields_in_words(kind: type[Layered]) -> str:
    held = defaultdict(list)
    for field, what in map(layer_in_words, kind.declared().values()):
        held[field].append(what)
    return "<br>".join(f"{field}: {'; '.join(what)}".removesuffix(": ") for field, what in held.items())


def answer_in_words(answer: Answer[Any, Any]) -> str:
    match answer:
        case layers.TwoStates():
            return _meanings(answer.states)
        case layers.Drawn():
            return _meanings({token: signs[0] for token, signs in answer.signs.items()})
        case layers.Slots():
            return "one row"
        case layers.Numbers() | layers.Writing():
            entries = "numbers" if isinstance(answer, layers.Numbers) else "letters"
            return ", ".join(filter(None, [entries, _meanings(answer.states)]))
        case layers.CellLoop():
            return "a loop" + ", `#` shaded" * answer.shades_rest
        case layers.Passages():
            return "open sides"
        case layers.Lines():
            return "lines" + ", diagonal too" * answer.diagonal
        case layers.Division():
            return "regions"
        case layers.Bridges():
            return "bridges"
    raise NotImplementedError(f"the docs have no words for the answer layer {type(answer).__name__}")


def _rules(kind: type) -> str:
    return " ".join(str(kind.__doc__).split())


def _modifier_in_words(modifier: type[Modifier]) -> tuple[str, ...]:
    names = ", ".join((*modifier.aliases, *(f"*{hint}*" for hint in modifier.hints)))
    takers = [kind.names[0] for kind in catalogue().values() if modifier in offered_to(kind).values()]
    suits = ", ".join(takers) if len(takers) <= MOST_LISTED else f"{len(takers)} genres"
    return f"`{modifier.modifier}`", names, _rules(modifier), fields_in_words(modifier), suits


def _site_name(kind: type[Puzzle]) -> str:
    return _code(site.names.split()[0] for site in sites(kind)[:1])


def _table(heads: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [list(heads), *([cell.replace("|", r"\|") for cell in row] for row in rows)]
    lines.insert(1, ["---"] * len(lines[0]))
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


PARTS: dict[str, Callable[[], str]] = {
    "rules": lambda: _table(
        ("id", "names", "rules"),
        ((f"`{id_}`", ", ".join(kind.names), _rules(kind)) for id_, kind in catalogue().items()),
    ),
    "fields": lambda: _table(
        ("id", "clue fields", "solution", "on puzz.link"),
        (
            (f"`{id_}`", fields_in_words(kind), answer_in_words(kind.answer), _site_name(kind))
            for id_, kind in catalogue().items()
        ),
    ),
    "constraints": lambda: _table(
        ("id", "names", "rule", "fields"),
        (
            (f"`{kind.name}`", ", ".join(kind.names), _rules(kind), fields_in_words(kind))
            for kind in sorted(CONSTRAINTS, key=lambda kind: kind.name)
        ),
    ),
    "modifiers": lambda: _table(("id", "names", "rule", "fields", "for"), map(_modifier_in_words, MODIFIERS.values())),
    "a genre": lambda: f"```python\n{QUOTED_GENRE.read_text('utf-8')}```\n",
}


def refreshed(text: str) -> str:
    return GENERATED.sub(lambda found: f"{found[1]}\n{PARTS[found[2]]()}\n{found[3]}", text)


if __name__ == "__main__":
    for page in (ROOT / "docs").glob("*.md"):
        page.write_text(refreshed(page.read_text("utf-8")), "utf-8")
