"""`puzzlelens genres` and `puzzlelens rules`."""

from puzzlelens.cli.terminal import say
from puzzlelens.solve.modifiers import MODIFIERS
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.genre_files import in_use


def list_genres() -> None:
    """Stdout has a line for each genre and no other, so that a program can read it."""
    for name, genre in catalogue().items():
        say(f"{name:<20} {', '.join(genre.names)}")
    say(f'Modifiers go with a genre\'s name, as in "coded tapa": {", ".join(MODIFIERS)}', to_stderr=True)


def list_rules() -> None:
    from puzzlelens.solve.own.loading import rulebook_with
    from puzzlelens.solve.own.rulebook import every_value, families_of, parameters_of, sentence_of

    for name, kind in sorted(rulebook_with(in_use()).items()):
        if not (families := families_of(kind)):
            continue
        say((name, "bold"), f" (for {', '.join(family.name for family in families)})")
        say(f"  {sentence_of(kind)}")
        for parameter in parameters_of(kind):
            ways = dict.fromkeys(every_value(family).described(parameter.type) for family in families)
            if any(ways):
                optional = "" if parameter.is_required else " (optional)"
                say((f"    {parameter.name}{optional}: {'; or '.join(filter(None, ways))}", "dim"))
