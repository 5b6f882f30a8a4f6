"""Compares an entry with the one that a release wrote."""

SAME_FOR_EVER = ("genre", "status", "answer", "row_codes", "url")
SHORT_KINDS = {
    "longest-run": {"kind": "runs", "take": "largest"},
    "first-column": {"kind": "positions", "take": "first"},
    "dots": {"kind": "contents", "at": "dots"},
}


def spelt_plainly(puzzle):
    """A stored puzzle, with its answer rule as `kind`, `at` and `take`. The releases wrote short forms too."""
    rule = puzzle.get("answer_rule")
    if not isinstance(rule, dict) or "rows" not in rule:
        return puzzle
    rest = {name: value for name, value in rule.items() if name != "rows"}
    return puzzle | {"answer_rule": rest | {"at": rule["rows"], "take": "all"} | SHORT_KINDS.get(rule["kind"], {})}


def assert_same_entry(new, old):
    assert new.keys() >= old.keys()
    assert {name: new[name] for name in SAME_FOR_EVER if old[name]} == {n: old[n] for n in SAME_FOR_EVER if old[n]}
    assert (new["answer"], new["puzzle"]) == (old["answer"], spelt_plainly(old["puzzle"]))
    assert old["status"] != "solved" or new["solution"] == old["solution"]
