"""A deduction as a player is told it: where to look, which rule, and the argument."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlelens.solve.explain import houses
from puzzlelens.solve.explain.facts import LINE, Fact
from puzzlelens.solve.explain.steps import BY_SEARCH, Deduction, Trial
from puzzlelens.solve.explain.units import Unit
from puzzlelens.solve.explain.words import EVERYWHERE, Words, clue_name, listed
from puzzlelens.solve.layers import CellLoop, EdgeLoop
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.rules.entries import Houses

MOST_TOLD_LINKS, MOST_TOLD_PLACES, MOST_TOLD_FACTS = 8, 4, 12
NO_SHORT_REASON = "No short reason was found."


class Told(NamedTuple):
    where: str
    rule: str
    text: str


class Teller:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._goal, self.words = puzzle, puzzle.all_rules[0], Words(puzzle)

    def tell(self, step: Deduction) -> Told:
        where, rule, sets = self._where(step), " ".join(self._rules(step)), self._facts(step, step.sets)
        if step.depth == BY_SEARCH:
            return Told(self._near(step), rule, f"{NO_SHORT_REASON} By all the clues together, {sets}.")
        if step.pattern:
            return Told(where, rule, f"{_capital(self._pattern(step))} ({step.pattern}). So {sets}.")
        known = self._known(step)
        if step.trial and step.is_supposed:
            chain = self._chain(step, step.trial)
            return Told(where, rule, f"Look at {where}{f', where {known}' * bool(known)}. {chain} So {sets}.")
        return Told(where, rule, f"Look at {where}. {rule} {f'{_capital(known)}. ' * bool(known)}So {sets}.")

    def _facts(self, step: Deduction, facts: Sequence[Fact]) -> str:
        shared = set(step.sets[0].place).intersection(*(fact.place for fact in (*step.sets, *step.facts)))
        return self.words.facts(facts, [clue.cell for clue in step.clues] or shared)

    def _known(self, step: Deduction) -> str:
        is_long = len(step.facts) > MOST_TOLD_FACTS
        return f"{len(step.facts)} places are settled already" if is_long else self._facts(step, step.facts)

    def _rules(self, step: Deduction) -> Iterator[str]:
        if all(unit.rule is self._goal for unit in step.units) and not step.depth and self._is_loop:
            lines = sum(fact.option == LINE for fact in step.facts)
            yield "The loop never branches." if lines > 1 else "The loop has no loose end."
            return
        rules = [unit.rule for unit in step.units]
        if step.goal_clues or not rules:  # Then the rules that the goal states may have a part too.
            rules += (rule for rule in self._puzzle.all_rules if rule not in self._puzzle.separate_rules)
        yield from dict.fromkeys(rule.sentence for rule in rules)

    @property
    def _is_loop(self) -> bool:
        return isinstance(self._puzzle.answer, CellLoop | EdgeLoop)

    def _near(self, step: Deduction) -> str:
        return self.words.area([step.sets[0].place])

    def _where(self, step: Deduction) -> str:
        if step.pattern:
            return self._near(step) if step.pattern == houses.NAKED_SINGLE else self._place(step.units[0])
        if not (step.depth or step.clues) and len(step.facts) == 1:
            return self.words.area([step.facts[0].place])
        places = [*map(clue_name, step.clues), *(self._place(x) for x in step.units if not x.clues)]
        places = [place for place in dict.fromkeys(places) if place != EVERYWHERE]
        if len(places) > MOST_TOLD_PLACES:
            places[MOST_TOLD_PLACES - 1 :] = [f"{len(places) - MOST_TOLD_PLACES + 1} more places"]
        return listed(places) or f"the cells round {self._near(step)}"

    def _place(self, unit: Unit) -> str:
        if unit.clues:
            return listed(map(clue_name, unit.clues)) if len(unit.clues) <= MOST_TOLD_PLACES else "the clues"
        noun = unit.rule.noun.split()[-1] if isinstance(unit.rule, Houses) else ""
        return self.words.area(unit.scope, noun)

    def _chain(self, step: Deduction, trial: Trial) -> str:
        supposed = f"Suppose that {self._facts(step, [trial.supposed])}."
        if not (trial.broken and len(trial.links) <= MOST_TOLD_LINKS):
            return f"{supposed} Then, whatever else is tried there, a rule breaks: {' '.join(self._rules(step))}"
        links = "; then ".join(map(self._link, trial.links))
        at = self._place(trial.broken).replace(EVERYWHERE, "")
        broken = f"{f'breaks a rule at {at}' if at else 'breaks a rule'}: {trial.broken.rule.sentence}"
        return f"{supposed} Then {links}, which {broken}" if links else f"{supposed} That {broken}"

    def _link(self, link: Deduction) -> str:
        unit, sets = link.units[0], self._facts(link, link.sets)
        if unit.rule is self._goal:
            return sets
        if unit.clues or isinstance(unit.rule, Houses):
            return f"{sets} (by {self._place(unit)})"
        rule = unit.rule.sentence.split(". ")[0].rstrip(".")
        return f"{sets} ({rule[0].lower()}{rule[1:]})"

    def _pattern(self, step: Deduction) -> str:
        cells = listed(dict.fromkeys(self.words.cell(fact.place[0]) for fact in sorted(step.subject)))
        entries = sorted({self.words.entry(fact.option) for fact in step.subject})
        first, *others = map(self._place, step.units) if step.units else [""]
        twins = self.words.facts([fact for fact in step.facts if fact.holds and fact.option == step.subject[0].option])
        return {
            houses.NAKED_SINGLE: f"every entry but {entries[0]} is ruled out in {cells}",
            houses.HIDDEN_SINGLE: f"{entries[0]} has only one place left in {first}{f', as {twins}' * bool(twins)}",
            houses.LOCKED: f"in {first}, {entries[0]} can only be in {cells}, "
            f"and so nowhere else in {listed(others[:1])}",
            houses.NAKED_PAIR: f"{cells} can only hold {listed(entries)}, and so use them up in {first}",
            houses.HIDDEN_PAIR: f"in {first}, {listed(entries)} can only be in {cells}, and so fill them",
            houses.X_WING: f"in {first} and {listed(others[:1])}, {entries[0]} can only be in {cells}, "
            f"and so is used up in {listed(others[1:3])}",
        }[step.pattern]


def _capital(text: str) -> str:
    """Capitalises the text, unless it starts with a cell's name such as `r2c3`."""
    return text if text[1:2].isdigit() and text[0] == "r" else text[:1].upper() + text[1:]
