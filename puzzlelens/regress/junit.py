"""The scores as JUnit XML: a suite a set, and a case a label or wrong entry."""

from collections.abc import Sequence
from xml.etree import ElementTree

from puzzlelens.plain_text import plain
from puzzlelens.regress.runner import SetOutcome

_TAGS = {"missed": "failure", "wrong": "error", "excused": "skipped"}


def junit_xml(outcomes: Sequence[SetOutcome]) -> bytes:
    root = ElementTree.Element("testsuites")
    for outcome in outcomes:
        tally, name = outcome.tally, plain(outcome.name)
        suite = ElementTree.SubElement(
            root,
            "testsuite",
            name=name,
            tests=str(len(tally.scores)),
            failures=str(len(tally.keys("missed"))),
            errors=str(len(tally.keys("wrong"))),
            skipped=str(len(tally.keys("excused"))),
        )
        for score in tally.scores:
            case = ElementTree.SubElement(suite, "testcase", classname=plain(f"{name}.{score.genre}"))
            case.set("name", plain(score.key))
            if tag := _TAGS.get(score.verdict):
                fault = ElementTree.SubElement(case, tag, message=plain(score.detail[0]))
                fault.text = "\n".join(map(plain, score.detail))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))
