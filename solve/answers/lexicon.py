"""The words of Answer paragraphs, each with the notion that it stands for. A listed word brings its regular forms."""

import re
from collections.abc import Iterator

VETO = "!"
"""Asks for what no rule gives."""

_FILLER = """
    hang hung everywhere anywhere somewhere depend singled replace substitute solely purely spend spent consume treat
    assume interpret understand convert translate transform express render purpose aim goal task job expect suppose
    intend grade verify confirm prove proof validate accept credit solver solvers competitor participant contestant
    player entrant grader system portal site internet slot compute calculate obtain derive extract gather collect
    assemble compile pick choose fetch grab observe notice watch view trace walk sweep slide visit explore review study
    survey search seek arise emerge happen stay reside exist dwell fit sit settle wind involve concern relate refer
    pertain apply match agree respect accordance corresponding related actual real proper valid exact precise respective
    typical regular ordinary conventional customary traditional aforementioned said mentioned explained defined
    sequentially serially straightforward directly immediately properly carefully accurately however moreover
    furthermore additionally meanwhile namely specifically essentially basically generally usually normally typically
    sometimes perhaps possibly maybe indeed really actually already yet ever whichever whoever thereof therein herein
    hereby whereby wherein thereby onto upon amid among amongst because since although though till able allowed
    permitted might ought needed required desired requested information data detail description representation notation
    encoding transcription readout summary keyword passcode message instance occurrence presence placement arrangement
    layout pattern configuration status situation condition style version rule round test exam championship me my he she
    his her him everyone anyone someone ok okay good great fine best better mind care important importantly nb tip
    remark caution warning reminder a an the its their it they them itself themselves this that these those which whose
    who what whom is are be was were been being has have had did do does done please your you we our us i of in into on
    at by along across within throughout there any only just so also too here to should must will shall would need out
    up off over about per via from such same own very simply merely exactly always again still now well like say given
    appear occur stand stood sat lie lay lying laid locate situated find found contain belong occupy make made go goes
    went gone pass traverse cross intersect point follow according hold held see seen show shown correspond associate
    take taken work move cover use used form correct complete finish solve solved puzzle appearance encounter travel
    continue meet met come came get got become consist comprise compose constitute create build produce result yield
    look check consider examine inspect scan proceed help want ask require respectively appropriate relevant resulting
    present possible necessary applicable order ordered string key code answer solution submission response password
    reply field format output instead join concatenate append entire whole full both usual normal standard way manner
    case thing competition contest online website page sheet text measure measured determine remember sure ensure keep
    start begin finally lastly capital capitals uppercase lowercase separately individual individually fall cut divide
    split break partition formed span extend reach head face lead carry feature bear house host accommodate score earn
    worth equal provided supplied printed drawn draw either whether through going doing seeing toward towards everything
    anything something some thus hence therefore let yours easy clearly obvious plain simple kindly arrive getting der
    die das den dem des ein eine einer einen eines im von vom nach zu zur zum auf aus bei ist sind sie es bitte geben
    gib gebe lösungscode lösung entlang jeweils dabei werden wird
"""
_NOTIONS = """
    ?: box example single thick bold heavy original how many often leave fill hand side end time degree angle matter
    ?: regard attention pay event change significant exceed furthest farthest north west east northwest northeast
    ?: natural pre forward step switch higher; diagonal: slant slope oblique diagonal diagonale
    inequality: operation inequality operator
    enter: enter write wrote written list give type submit record report put read describe copy input transcribe note
    enter: provide state tell specify send quote mark encode coded transfer supply return jot spell name print
    each: each every all entirely completely wholly fully totally jede jeder jeden alle; row: row zeile zeilen reihe
    column: column col spalte spalten; line: line; gridline: gridline; grid: grid diagram board gitter
    contents: content entry entries inhalt; cell: cell square space tile spot location feld felder zelle zellen
    marked: marked designated indicated arrowed highlighted specified pointed selected flagged chosen labelled labeled
    marked: tagged signposted markierte markierten emphasised emphasized identified; lettered: lettered
    arrow: arrow arrowhead pointer marker indicator pfeil pfeile; direction: direction richtung
    length: length long wide width broad breadth extent länge längen measurement; size: size big large größe größen
    area: area; height: height tall high; weight: weight mass
    longest: longest largest biggest widest greatest maximum max maximal längste längsten tallest
    shortest: shortest smallest narrowest minimum; sum: sum summe; total: total
    run: run segment stretch block sequence section portion part piece chunk strip streak series cluster interval bar
    run: fragment chain connection blöcke blocks gruppe gruppen tract band; group: group clump patch
    unbroken: consecutive contiguous continuous connected unbroken adjacent uninterrupted successive adjoining
    unbroken: zusammenhängenden
    region: region room territory zone polyomino polyominoes rectangle galaxy domino dominoes gebiet gebiete compartment
    region: enclosure; shape: shape pentomino pentominoes tetromino tetrominoes; alike: identical alike
    border: border boundary divider; digit: digit numeral figure ziffer ziffern
    number: number value integer zahl zahlen; letter: letter buchstaben; symbol: symbol character sign glyph
    position: position index indices ordinal; count: count amount quantity tally anzahl
    between: between separating apart zwischen; distance: distance
    dot: dot dotted circle circled encircled ring ringed bullet kreis kreise kreisen; one: one ones
    including: including include counting inclusive; included: included
    ignore: ignore skip omit exclude disregard regardless whatever irrespective discard drop neglect except excepting
    ignore: forget remove delete bypass overlook
    ignored: ignored skipped omitted excluded disregarded dropped discarded irrelevant removed deleted
    not: not no non without never neither nor cannot lack avoid miss nicht kein keine ohne; none: none nothing
    other: other otherwise else remaining rest another sonst elsewhere; may: may can could optionally alternatively
    for: for represent denote mean indicate signify symbolise symbolize für; with: with having using mit; as: as als
    if: if whenever wenn falls; where: where when wherever; and: and but while whereas und; or: or oder
    then: then afterwards dann subsequently gefolgt danach; eg: eg; ie: ie
    distinct: distinct different consistent distinguishable; separate: separate delimit
    comma: comma semicolon separator delimiter komma; givens: givens prefilled preprinted
    placed: placed place add insert; attached: attach; item: item mobile pan; secret: secret hidden mystery
    colour: colour color shading
    shaded: shaded blackened black painted darkened dark blacked coloured colored solid schwarz schwarze schwarzen
    shaded: schwarzfelder geschwärzten inked; filled: filled
    unshaded: unshaded white unpainted uncoloured uncolored unblackened weiß weiße weißen weißfelder; grey: grey gray
    clue: clue numbered hint
    empty: empty blank unused unfilled vacant unoccupied unvisited uncovered untouched leere leeren; gap: gap
    inside: inside interior enclose internal inner innerhalb; outside: outside exterior external outer außerhalb
    loop: loop path fence road route track circuit rundweg; straight: straight orthogonal; wall: wall
    turn: turn corner bend curve; horizontal: horizontal waagerechten; vertical: vertical senkrechten
    plus: plus positive; minus: minus negative; pole: pole polarity magnet magnetic charge; neutral: neutral
    plate: plate; star: star stern sterne; bulb: bulb lightbulb lamp light; tent: tent; tree: tree; mine: mine bomb
    ship: ship battleship boat vessel fleet; water: water sea ocean river stream; island: island land
    mercury: mercury liquid; bridge: bridge; triangle: triangle; slash: slash; backslash: backslash
    building: building skyscraper tower; cage: cage; left: left links; right: right rechts; top: top upper oben
    bottom: bottom lower unten; middle: middle central centre center; main: main leading principal
    downward: down downward downwards; upward: upward upwards; leftward: leftward leftwards
    rightward: rightward rightwards; backward: backward backwards reverse reversed; leftmost: leftmost
    rightmost: rightmost; topmost: topmost uppermost highest; bottommost: bottommost lowest lowermost
    last: last final letzte letzten; unit: unit; alternating: alternate alternating abwechselnd; multi: multi
    mod: mod modulo; @0: zero nought null; @-: dash hyphen; @*: asterisk; @.: period; #2: two pair zwei beiden
    #3: three; #4: four; #5: five; #6: six; #7: seven; #8: eight; #9: nine; #10: ten; ^1: first erste ersten
    ^2: second zweite zweiten; ^3: third dritte dritten; ^4: fourth; ^5: fifth; ^6: sixth; ^7: seventh; ^8: eighth
    ^9: ninth; ^10: tenth; together: together altogether overall combined combine jointly; anti: anti antidiagonal
    !: product times twice once unless until before after next than least most more fewer less odd even half opposite
    !: sort ascending descending increasing decreasing unmarked lit unlit illuminated touch neighbour neighbor beside
    !: above below edge shared coordinate swap difference multiply subtract average median prime clockwise anticlockwise
    !: counterclockwise alphabetical larger smaller greater longer shorter bigger visible perimeter double triple repeat
    !: duplicate unique word parity divisible multiple roman binary hexadecimal night surround near nearest closest
    !: around squared mirror rotate submarine cruiser destroyer penultimate
"""


def _forms(word: str) -> Iterator[str]:
    if len(word) < 3:
        return
    stem = word.removesuffix("e")
    yield from (f"{word}s", f"{word}es", f"{stem}ed", f"{stem}ing", f"{word}ly", f"{word}{word[-1]}ing")
    if word.endswith("y"):
        yield from (f"{word[:-1]}ies", f"{word[:-1]}ied")


def _listed() -> dict[str, str]:
    listed = dict.fromkeys(_FILLER.split(), "")
    for notion, words in re.findall(r"(\S+): ([^;\n]+)", _NOTIONS):
        listed |= dict.fromkeys(words.split(), notion)
    return listed


LISTED = _listed()
NOTIONS = {form: notion for word, notion in LISTED.items() for form in _forms(word)} | LISTED
"""A word that changes no code stands for ""."""
