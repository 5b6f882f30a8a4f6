import pytest

from puzzlelens.language.sentences import read_sentences
from puzzlelens.language.statements import statements
from puzzlelens.solve.puzzles.catalogue import catalogue

SUDOKU = catalogue()["sudoku"]
PLAIN = "Fill the grid with the numbers 1 to 9, so that none is repeated in any row, column or 3x3 box. "

WORDINGS = {
    "": [
        "Standard Sudoku rules apply.",
        "Each row, each column and each bold region must hold each of the letters A-F just once.",
        "Scoring: 20 points. Good luck!",
    ],
    "diagonal": [
        "Digits may not repeat along the two main diagonals.",
        "The same goes for both marked diagonals, which hold 1-9 once each.",
        "Each main diagonal (marked by dotted lines) must also contain the digits from 1 to 9.",
    ],
    "anti-diagonal": ["Each marked diagonal holds only three different digits."],
    "german-whispers": ["Neighbouring digits on a line differ by at least 5."],
    "between-lines": ["Every digit on a line lies between the digits in its two circles."],
    "extra-regions": [
        "The four shaded 3x3 boxes must also contain each digit once.",
        "Each connected group of grey cells contains each digit exactly once.",
        "Each extra region must contain the digits 1-9. The extra regions are shaded in different colours.",
        "Cells in the same position within their boxes cannot hold the same digit.",
    ],
    "anti-knight": [
        "Cells separated by a knight's move in chess cannot contain the same digit.",
        "No two identical digits may be a chess knight's step away from each other.",
        "No cell that is a knight-step away can contain the same digit.",
    ],
    "anti-king": [
        "Identical digits do not touch each other, even diagonally.",
        "Cells a king's move apart must hold different digits.",
        "Diagonally adjacent cells may not contain the same number.",
    ],
    "non-consecutive": [
        "Cells that share an edge must not contain consecutive digits.",
        "Digits in orthogonally adjacent cells never differ by one.",
        "No two neighbouring cells can hold consecutive numbers.",
    ],
    "killer": [
        "The number at the top-left corner of each cage is the sum of its digits. No digit repeats in a cage.",
        "The grid is divided into cages by dashed lines. Digits in a cage add up to the small clue, and are distinct.",
        "The small number in a dotted area gives its total. The same digit cannot appear twice in a cage.",
    ],
    "odd-even": [
        "Cells with a circle hold odd digits, and cells with a square hold even digits.",
        "Shaded cells may only contain even digits (2, 4, 6, 8).",
    ],
    "fortress": [
        "Where a shaded cell and a white cell are adjacent, the digit in the shaded cell is higher.",
        "A digit in a grey cell must be greater than the digits in all white cells that share an edge with it.",
    ],
    "greater-than": ["All the inequality signs must be satisfied.", "Digits obey the given greater than signs."],
    "consecutive": ["A bar between two cells shows that their digits differ by 1 (e.g. 6 and 7)."],
    "kropki": [
        "Digits joined by a white dot are consecutive. Digits joined by a black dot are in a 1:2 ratio.",
        "A black circle means that one digit is exactly half of the other; a white circle, that they differ by 1.",
    ],
    "xv": ["Digits separated by an X add up to 10, and digits separated by a V add up to 5."],
    "thermo": [
        "Digits must strictly increase along each thermometer, starting at the bulb.",
        "Some thermometer shapes are in the grid. Digits increase from the round bulb to the flat end.",
    ],
    "arrow": [
        "The digits along an arrow sum to the digit in its circle. Digits can repeat along an arrow.",
        "The number in each circled cell is the total of the numbers on the path of its arrow.",
    ],
    "palindrome": ["Digits along a grey line read the same forwards and backwards."],
    "renban": [
        "Each line holds a set of consecutive digits, without repeats, in any order.",
        "Each shaded group of cells contains a set of consecutive digits.",
    ],
    "clone": ["The shaded regions must contain identical digits in corresponding positions."],
    "quadruple": ["Digits in a circle must appear at least once in the four cells around it."],
    "skyscraper": [
        "Think of each digit as a building of that height. A number outside the grid tells how many buildings can be "
        "seen from there. Taller buildings block the view of smaller ones."
    ],
    "little-killer": [
        "Numbers outside the grid give the sum along the indicated diagonal, on which digits may repeat."
    ],
    "outside": ["Digits outside the grid must appear in the first 3 cells of that row or column."],
    "x-sums": ["Each outside number is the sum of the first X digits from that side, X being the first of them."],
    "frame": ["Numbers outside the grid are the sums of the first three digits seen from that side."],
    "sandwich": [
        "A clue outside the grid is the sum of the digits between the 1 and the 9 in its row or column.",
        "Outside clues show the total of the digits sandwiched between the smallest and largest digits of the line.",
    ],
    "diagonal killer": ["Digits in a cage sum to its clue. Both main diagonals contain each digit once."],
}

OTHER_RULES = [
    ("Kropki Sudoku", "A black dot joins consecutive digits, and a white dot digits of which one is twice the other."),
    ("XV Sudoku", "Digits separated by an X add up to 5, and digits separated by a V add up to 10."),
    ("Thermo Sudoku", "Digits increase towards the bulb."),
    ("Sandwich Sudoku", "A clue is the sum of the digits between the 1 and the 9, including the 1 and 9."),
    ("Killer Sudoku", "The clue in a cage is the product of its digits."),
    ("Killer Sudoku", "Digits in a cage sum to its clue. Digits may repeat in a cage."),
    ("Killer Sudoku", "Digits in a cage sum to its clue. They can repeat in a cage, where no row forbids it."),
    ("Little Killer", "Outside clues give the sum along the arrow. Digits cannot repeat along an arrow."),
    ("Frame Sudoku", "Outside clues are the sum of the first two digits."),
    ("Kropki Sudoku", "A white dot marks a difference of 3."),
    ("Arrow Sudoku", "The digit in a circle is the average of the digits on its arrow."),
    ("Thermo Sudoku", "Digits increase or stay the same along a thermometer."),
    pytest.param(
        "Fortress",
        "A grey cell is greater than its white neighbours. All possible grey cells are given.",
        marks=pytest.mark.xfail(reason="The second sentence is taken to state Extra Regions", strict=True),
    ),
    ("Even Sudoku", "Cells with circles contain even digits."),
    ("XV Sudoku", "Digits beside an XV add up to 15."),
    ("Sudoku", "No 9 may attack another 9 like a chess queen."),
]


def read(title, rules):
    """The statements, and the sentences that they leave."""
    sentences = read_sentences(rules)
    stated = statements(SUDOKU, title, sentences)
    return stated, stated[0].unexplained(sentences)


@pytest.mark.parametrize(("wanted", "rules"), [(name, each) for name, texts in WORDINGS.items() for each in texts])
def test_the_rules_alone_state_a_constraint(wanted, rules):
    (statement, *_), unexplained = read("Sudoku", PLAIN + rules)
    assert (" ".join(constraint.name for constraint in statement.constraints), unexplained) == (wanted, ())


@pytest.mark.parametrize("constraint", SUDOKU.constraint_kinds, ids=lambda each: each.name)
def test_each_name_states_its_constraint_and_agrees_with_its_own_rules(constraint):
    for title in constraint.names:
        for rules in ("", constraint.__doc__.split("\n\n")[0]):
            (statement, *_), unexplained = read(title, rules)
            assert (statement.constraints, unexplained) == ((constraint,), ()), title


@pytest.mark.parametrize(("title", "rules"), OTHER_RULES)
def test_another_rule_is_unexplained(title, rules):
    assert read(title, rules)[1]


@pytest.mark.parametrize(
    ("title", "rules"),
    [
        ("Morning Post Sudoku", "Standard Sudoku rules apply."),
        ("Classic Sudoku 12 x 12", ""),
        ("Hard Sudoku 7", ""),
        ("Teapot", PLAIN),
        ("Le Sudoku", "Remplissez la grille avec les chiffres de 1 à 9, sans en répéter dans une ligne ou un carré."),
        ("Sudoku", "The council will vote on the new bridge on Tuesday, the mayor said."),
    ],
)
def test_a_text_may_hold_words_that_are_no_rule(title, rules):
    (statement,), unexplained = read(title, rules)
    assert (statement.constraints, unexplained) == ((), ())


@pytest.mark.parametrize(
    ("title", "rules", "field", "values"),
    [
        ("Anti-Knight", "", "anti_knight", [True]),
        ("Kropki Sudoku", "", "all_marked", [(), ("white", "black")]),
        ("Kropki Sudoku", "All possible dots are given.", "all_marked", [("white", "black")]),
        ("Kropki Sudoku", "Not all possible dots are given.", "all_marked", [()]),
        ("Kropki Sudoku", "All dots are not necessarily given.", "all_marked", [()]),
        ("Consecutive Sudoku", "Neighbouring digits with no bar are not consecutive.", "all_marked", [("white",)]),
        ("Consecutive Pairs", "", "all_marked", [()]),
        ("Non XV", "", "all_marked", [("X", "V")]),
        ("Consecutive Pairs XV", "All possible X and V are marked.", "all_marked", [("X", "V")]),
        ("Odd/Even Sudoku", "", "shaded_odd", [False, True]),
        ("Odd Sudoku", "", "shaded_odd", [True]),
        ("Odd/Even Sudoku", "Grey cells hold even digits.", "shaded_odd", [False]),
        ("Odd/Even Sudoku", "Grey cells hold odd digits and white cells even ones.", "unshaded_opposite", [True]),
        ("Disjoint Groups", "", "disjoint_groups", [True]),
        ("Windoku", "", "disjoint_groups", [False]),
    ],
)
def test_the_text_settles_a_parameter_or_leaves_it_open(title, rules, field, values):
    stated, unexplained = read(title, rules)
    assert ([each.values[field] for each in stated], unexplained) == (values, ())
