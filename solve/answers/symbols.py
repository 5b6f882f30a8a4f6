"""Mends the symbols that a paragraph names, by the genre's usual ones and by the printed Example Answer."""

import re
from collections.abc import Mapping

_SHAPES = str.maketrans("0Qq1l|!×–—−", "OOOIIIIX---")


def _shape(text: str) -> str:
    """The same for symbols that OCR confuses."""
    return text.translate(_SHAPES).upper()


def mended_symbols(named: Mapping[str, str], usual: Mapping[str, str], example: str) -> dict[str, str] | None:
    """The symbol of each state, where "?" is one that was lost. None if they are in doubt."""
    symbols = {state: symbol.upper() for state, symbol in named.items()}
    if not all(symbol.isdigit() for symbol in named.values()):
        if set(map(_shape, named.values())) == {"O", "I"} != set(symbols.values()):  # Letters or digits?
            if set(example) - set(", ") != {"0", "1"}:
                return None
            return {state: "0" if _shape(symbol) == "O" else "1" for state, symbol in named.items()}
        symbols |= {state: usual[state] for state in named if _shape(named[state]) == usual.get(state)}
        if "O" in example and "0" not in example:
            symbols = {state: symbol.replace("0", "O") for state, symbol in symbols.items()}
    if len(symbols) < 2:  # The cells' own letters fill the Example Answer, so it can't tell.
        return None if "?" in symbols.values() else symbols

    seen = set(_shape(re.sub(r"[\s,;'\"‘’“”`]", "", example.rstrip(". "))))
    strangers = seen - {_shape(symbol) for symbol in symbols.values()}
    unseen = {symbol for symbol in symbols.values() if symbol and _shape(symbol) not in seen}
    if doubtful := {"?"} & set(symbols.values()) or (strangers and unseen):
        states = [state for state in symbols if symbols[state] in doubtful]
        defaults = {usual.get(state) for state in states}
        rest_is_usual = all(symbols[state] == usual.get(state) for state in symbols if state not in states)
        if len(doubtful) > 1 or len(defaults) > 1:
            return None
        if rest_is_usual and (not strangers or defaults & strangers):
            symbols |= {state: usual[state] for state in states}
        elif doubtful == {"?"} and len(strangers) == 1 and re.fullmatch(r"[A-HJ-NP-Z2-9+*#-]", min(strangers)):
            symbols |= dict.fromkeys(states, min(strangers))
        else:
            return None
    # States that usually differ share a symbol only if one was misread.
    pairs = {(_shape(symbol), usual.get(state, state)) for state, symbol in symbols.items()}
    shapes = [shape for shape, _ in pairs]
    return None if len(set(shapes)) < 2 or any(shapes.count(shape) > 1 for shape in "OIL") else symbols
