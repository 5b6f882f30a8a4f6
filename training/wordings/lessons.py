"""Turns templates into sentences with their targets: what each output should be, and how much that counts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from puzzlelens.language.net import Floats
from puzzlelens.language.sentences import CODE_TOPIC
from training.wordings.noise import joined, roughened
from training.wordings.own import UNTAGGED, own_templates, rule_sentences
from training.wordings.templates import VOICES, Template, read_templates

ANY, OTHER, NOTE = "any", "other", "note"
KINDS = ("code", "foreign")
SHARES = (0.12, 0.05, 0.06, 0.77)  # Of the draws: any genre, the code, genres with an optional rule, all genres.
SHARE_OF_JOINED = 0.15

# How much a target counts, beside the sentence's fit to its own topic.
SHARED_RULE = 0.15  # Its fit to a genre that has the same rules.
STRANGER = 0.004  # Its misfit to each other topic. That is mostly so, and where not, that topic's own wordings prevail.
BASE_GENRE = 0.3  # A constraint's misfit to the plain genre.
EACH_OF_ANY = 0.015
ABOUT, NOT_ABOUT, NOT_ABOUT_A_STRANGER = 0.3, 0.1, 0.001


def all_templates() -> list[Template]:
    """The ordinary voice counts twice, since most booklets have it. Pages that we print have the genres' own words."""
    paths = sorted([*VOICES.glob("*.txt"), *VOICES.glob("ordinary-*.txt")])
    return [*(each for path in paths for each in read_templates(path)), *[*own_templates()] * 3]


class Lesson(NamedTuple):
    sentence: str
    targets: Floats
    weights: Floats


class Course:
    def __init__(self, templates: Sequence[Template]) -> None:
        self._by_topic = defaultdict(list)
        for template in templates:
            self._by_topic[template.topic].append(template)
        topical = [template for template in templates if template.topic not in (ANY, CODE_TOPIC)]
        self.topics = sorted(self._by_topic.keys() - {ANY})
        written = [template for template in topical if UNTAGGED not in template.tags]
        about = {name for template in written for name in _about(template.topic, template.tags)}
        self._options = {topic: set[str]() for topic in self._by_topic}
        for template in written:
            fields = (tag[1:] for tag in template.tags if tag[0] in "+-")
            self._options[template.topic] |= {sign + field for field in fields for sign in "+-"}
        self.options = sorted(set().union(*self._options.values()))
        self.outputs = [*(f"fits:{topic}" for topic in self.topics), *sorted(about), *self.options, *KINDS]
        self._index = {name: index for index, name in enumerate(self.outputs)}
        optional = [template for template in topical if self._options[template.topic]]
        self._pools = self._by_topic[ANY], self._by_topic[CODE_TOPIC], optional, topical
        self._targets = cache(self._work_out)

    def lessons(self, rng: Random) -> list[Lesson]:
        """A sentence, and its false twin if it has one."""
        template = rng.choice(rng.choices(self._pools, SHARES)[0])
        second = rng.choice(self._by_topic[rng.choice([template.topic] * 3 + [ANY])])
        others = [second] * (rng.random() < SHARE_OF_JOINED and not {OTHER, *KINDS} & {*second.tags})
        tags, seed = frozenset(tag for each in (template, *others) for tag in each.tags), rng.random()
        lessons = []
        for is_false in (False, True)[: 1 + bool(template.false_choices)]:
            twin, holds = Random(seed), not is_false and OTHER not in tags
            rest = [other.sentence(twin) for other in others]
            text = joined([template.sentence(Random(twin.random()), is_false), *rest], twin)
            lessons.append(Lesson(roughened(text, rng, may_cut=holds), *self._targets(template.topic, tags, holds)))
        return lessons

    def _work_out(self, topic: str, tags: Set[str], holds: bool) -> tuple[Floats, Floats]:
        targets, weights = np.zeros((2, len(self.outputs)), np.float32)

        def teach(name: str, target: bool, weight: float) -> None:
            if name in self._index:
                targets[self._index[name]], weights[self._index[name]] = target, weight

        is_tagged = UNTAGGED not in tags and OTHER not in tags
        for name in self.outputs if is_tagged else ():
            teach(name, False, NOT_ABOUT if name.startswith(f"about:{topic}/") else NOT_ABOUT_A_STRANGER)
        for other in self.topics:
            teach(f"fits:{other}", *_fit(topic, tags, holds, other))
            if _shares(topic, tags, other):
                for name in _about(other, tags):
                    teach(name, True, ABOUT * SHARED_RULE)
        for name in _about(topic, tags):
            teach(name, True, ABOUT)
        kin = (each for each in self.topics if topic == ANY or each.partition("+")[0] == topic.partition("+")[0])
        for option in (option for each in kin for option in self._options[each]) if holds and is_tagged else ():
            teach(option, False, NOT_ABOUT)
        for option in self._options[topic] if holds and (is_tagged or tags & self._options[topic]) else ():
            teach(option, option in tags, 1)
        for kind in KINDS if topic != CODE_TOPIC else ():
            teach(kind, kind in tags, ABOUT if kind in tags else NOT_ABOUT)
        return targets, weights


def _rules(tags: Iterable[str]) -> list[str]:
    return [tag for tag in tags if tag[0] not in "+-" and tag not in (OTHER, NOTE, UNTAGGED, "chatter", *KINDS)]


def _about(topic: str, tags: Iterable[str]) -> list[str]:
    """Under a constraint, any rule but its own is its genre's."""
    return [f"about:{topic if tag == 'rule' else topic.partition('+')[0]}/{tag}" for tag in _rules(tags)]


def _shares(topic: str, tags: Set[str], other: str) -> bool:
    """Whether another genre has all the rules that a sentence states, and it states nothing else."""
    own, theirs = (rule_sentences().get(each, {}) for each in (topic, other))
    is_bare = len(_rules(tags)) == len(tags)
    return is_bare and all(tag in own and own[tag] == theirs.get(tag) for tag in tags)


def _fit(topic: str, tags: Set[str], holds: bool, other: str) -> tuple[bool, float]:
    if CODE_TOPIC in (topic, other) and topic != other:
        # A remark on the code changes no rule, and a request for a code is not idle.
        return "code" not in tags, EACH_OF_ANY * (topic == CODE_TOPIC or "code" in tags)
    if topic in (other, ANY):
        return holds, 1 if topic == other else EACH_OF_ANY
    if _shares(topic, tags, other):
        return holds, SHARED_RULE
    if other.startswith(f"{topic}+"):
        return holds, EACH_OF_ANY * ("-boxes" not in tags)
    if topic.startswith(f"{other}+"):
        return False, BASE_GENRE if "rule" in tags or not holds else STRANGER
    return False, STRANGER / 4 if holds and not _rules(tags) else STRANGER
