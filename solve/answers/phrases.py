"""Phrases that mean more than their words, each with what replaces it. They are replaced in this order."""

_THE = "(?:the|its|each|that|every|both) "
_NOUN = "(?:digit|number|letter|one|cell|clue|circle)s? "
_AMOUNT = "(?:number|count|value|total|result)s? "
_STOP = "(?=[,.;)])"

BY_WORDS = [
    # "The number of the row" is a number, and "the number of the stars" a count.
    (r"(?:row|column) (?:numbers?|index|indices|positions?) (?![@#]\d)", "position "),
    (rf"number of {_THE}(?:marked|designated|indicated) (?:row|column) {_STOP}", "! "),
    (rf"numbers? of (?={_THE}(?:\w+ ){{0,2}}?(?:rows?|columns?|diagonal|line|path) )", "number "),
    (rf"numbers? of (?!{_THE}(?!(?:\w+ ){{0,2}}\w+s ))", "count "),
    (rf"(?:th(?:at|is|ese|ose)|resulting|the(?= two)) (?:two )?{_AMOUNT}(?!of)", "answer "),
    # What is printed, and what the solver adds
    (rf"(?:given|original|supplied|printed|starting) {_NOUN}|given (?=and |or )", "givens "),
    (rf"{_NOUN}(?:that |which |are |were |already )*(?:given|printed) (?:in the grid )?{_STOP}", "givens "),
    (r"(?<=where )you (?:have )?(?:put|placed?|drew) |(?:filled|completed|solved) (?:in )?(?=grid)", ""),
    (r"you (?:have )?(?:attached|wrote|entered|filled in) ", "placed "),
    (rf"(?<=[,(;] )((?:\w+ ){{1,3}})(?:too|as well|and all) {_STOP}", r"including \1"),
    (r"(?<!one )parts? of the (?:answer|key|code|solution)(?: key| code| string)? ", "included "),
    (
        rf"(?<=[,(] )whether \w+ or \w+ {_STOP}|(?:in |as )?(?:ones and zeros|zeros and ones) "
        r"|as @0 and @1 (?=, where)",
        "",
    ),
    # Words of two meanings
    (r"(?:(?<=that )|(?<=which ))runs? |running |how (?=long|wide|big|large|tall)", ""),
    (r"(?<!each )(?<!horizontal )(?<!vertical )(?<!longest )(?<!every )part of (?=(?:the|a|an|any) )", ""),
    (r"(?:(?<=cell )in|(?<=cells )in|(?<=lie )in|(?<=lies )in|within) (?=the (?:loop|fence) )", "enclosedby "),
    (rf"inside (?={_THE}(?:\w+ ){{0,2}}(?:rows?|columns?|grid) )", ""),
    (r"around (?=the (?:grid|diagram) )", "beside "),
    (r"off (?=the loop|the path)", "not "),
    (r"(?<=[.;(] )should (?=an? |the |this |it )", "if "),
    (r"(?<=[(,] )also (?:for )?(?=(?:\w+ ){1,3}[,.;)])", "including "),
    (r"(?<=@. )being ", "for "),
    (r"whichever (?=row|column)", "regardless "),
    (r"((?:read|go|mov|work)\w* |(?<=bottom ))up ", "upward "),
    (r"((?:row|column)s? )in turn ", r"\1"),
    (rf"in turn {_STOP}", "alternating "),
    (r"(?<=cells )in a row (?=(?:that )?belong)", "unbroken "),
    # Lines and markers
    (r"row (?:by|after) row |one row at a time ", "each row rowwise "),
    (r"(column|cell|square|digit|letter) (?:by|after) \1 |one (column|cell|square) at a time ", r"each \1\2 "),
    (r"the way (?=(?:that |in which )?(?:the |its |each )?(?:arrows?|it|they) (?:point|show))", "direction "),
    (r"direction (?:shown|indicated|given|(?:that |in which )?(?:it|they) points?) (?!by)", "arrow direction "),
    (r"(?:(?<=by )|(?<=marked with ))(?:a |the |small |black )*triangles? |triangles? (?=above|beside|next)", "arrow "),
    (r"diagonals ", "each diagonal "),
    (r"(?:(?<=horizontally )|(?<=vertically ))placed |placed (?=horizontally |vertically )", ""),
    (r"(?:one |either |each )?(?:half|halves) of (?=(?:an? |the )?(?:horizontal|vertical) )", ""),
    (r"(?:to which|that) it is connected (?:to )?(?=\.)|it is connected to (?=\.)", "line "),
    (r"(?:(?<=line )|(?<=ray ))((?:\w+ ){0,4})(?:starts|begins|originates|comes) (?:from )?(?=[,.])", r"\1"),
    (r"(?<=the )order of (?=(?:the )?(?:letters|digits) (?:in|along) (?:the|each) \w+ (?:row|column)s? )", ""),
    # Harmless words that together ask for something else
    (r"where (?:\w+ ){1,7}(?:cross|meet|intersect) (?:each other )?(?=[.,])|(?:are|is a|is) squares? ", "! "),
    (r"(?:a|one) \w+ from (?:each|every) |every other (?:digit|number|letter|row|column) ", "! "),
    (r"following (?:an?|each) |other than [@#]|(?:an? )?single @. for an? whole ", "! "),
    (r"full length of |how many grids |no arrows? points? |and the sums? in |from (?:the|its) (?:head|tail) ", "! "),
    (r"(mark|pencil|key) down ", "enter "),
    (r"(?:^|(?<=[.,] ))up (?=each|the|every)", "upward "),
]
"""The phrases that are matched on words, since they depend on an article, plural or preposition that notions drop."""

_LANE = "(?:row|column|line) "
_SIDE = "(top|bottom|left|right)"
_PLACE = r"(?:(?:row|column|line|cell|one|side|finish|arrow|marked|run|group|digit|item|of (?:grid|row|column|each)) )*"
_FAR_PLACE = r"(?:(?:row|column|one|side|item|of grid) )*"
_FROM = r"(?:(?:start|go|from) (?:with )?)"
_START = r"(?:go |from )*start (?:with |from )*"
_TO = r"(?:, |and |then |go |\w+ward )*(?:to|finish) (?:with |go )?"
_MORE = "(?:more|above|over) (?:than )?"
_WAYS = [
    (rf"{_FROM}*{start}(?:most)? {_PLACE}{_TO}{end}(?:most)? {_FAR_PLACE}", f"{way}ward ")
    for start, end, way in map(str.split, ("left right right", "right left left", "top bottom down", "bottom top up"))
]

_OF_A_LOOP = (
    r"(?:enter|answer|letter|lettered|marked|order|loop|line|run|along|go|start|with|from|and|then|of|each|cell"
    r"|direction|is|for|only|aside|same|@A (?:included|\^1)|including @A|@A|[,.;()]) "
)
_BRIDGES = (
    r"@1 (?:for (?:each )?|= )(?:single|@1|one) (?:bridge )?(?:, |and )+@2 (?:for (?:each )?|= )(?:double|[@#]2) "
)
_BRIDGES += "(?:bridge )?"
_NO_BRIDGE = r"@0 (?:for|if|=) (?:is )?(?:not|none) (?:bridge )?"

BY_NOTIONS = [
    # Letters along a loop, and bridges
    (
        rf"^(?=.*letter)(?=.*(?:start|from) (?:with |letter |cell |marked )*@A )(?:{_OF_A_LOOP})*((?:anti)?clockwise) "
        rf"(?:{_OF_A_LOOP})*$",
        r"loopwise \1 ",
    ),
    (rf"{_NO_BRIDGE}(?:, |and )+{_BRIDGES}", "spans "),
    (rf"{_BRIDGES}(?:, |and )+(?=@0 for (?:not|none) (?:bridge )?{_STOP}){_NO_BRIDGE}", "spans "),
    (r"(?<=count )(single|double) (?=bridge |run [,.])|(?<=then )(single|double) (?=bridge |one )", r"\1\2s "),
    # Long numbers
    (r"(?:[#@][23]|double|multi) (?:or more )?digit |more than (?:one|@1) digit ", "multi "),
    (rf"#10 (?:or|and) (?:{_MORE}|upward |{_STOP})|least #10 |{_MORE}[@#]9 ", "multi "),
    (rf"(?:unit|last|rightmost) (?:placed )?digit |mod #10 |unit placed |only (?:last one|unit) {_STOP}", "lastdigit "),
    (r"count (?=multi )", "number "),
    # Corners and ways
    (r"(top|bottom) (left|right) (?:turn |cell )?", r"\1\2 "),
    (rf"(?:near|far) (?:to )?{_SIDE} (?:side |border )?", r"\1most "),
    (rf"{_FROM}+\^1 (row|column) {_TO}(?:last|bottom) (?:\1 |one )?", r"each \1 \1ward "),
    *_WAYS,
    (rf"{_FROM}*\^1 (?:one |cell |digit )?to last (?:one |cell |digit )?", ""),
    (rf"{_START}{_SIDE}(?:most)? {_PLACE}|from {_SIDE} (?:side |finish )?(?!{_LANE}|#)", r"from\1\2 "),
    (rf"{_SIDE}(?:most)? (?:one |marked )?(?:{_LANE})?\^1 {_STOP}", r"from\1 "),
    (rf"{_START}\^1 (row|column) ", r"\1ward "),
    (rf"{_START}(?:\^1 (?:one |cell |run |group |arrow )?{_STOP}|(?=(?:one |from )*(?:top|bottom)\w))", ""),
    (r"(?:(?<=is )clue|(?:(?<=[,(] )|(?<=is ))count|including) (?:from @1 )?(?=from[lt]|rightward|downward)", ""),
    (r"backward , ie (?=leftward|upward)", ""),
    (rf"(is (?:clue )?(?:from\w+ |\w+ward )?)(?:, )?start (?:with |from )?@1 {_STOP}", r"\1@1 "),
    (r", where (?=(?:left|top)(?:most)? (?:row|column|cell) is @1 )", "; "),
    (r"rowward |(?:from )?top (?:row )?downward ", "downward "),
    (r"columnward ", "rightward "),
    (r"(?:direction (?:of |marked )?|along |(?:start |go |enter )+from |start )(?:each )?arrow ", "arrowwise "),
    (r"(?:arrowwise|arrow|marked) direction ", "arrowwise "),
    (r"\^1 top (?:one |row )?(?:, |and |then )+bottom (?:one |row )?", "downward "),
    (r"#(\d) (top|bottom|\^1|last) ", r"\2 #\1 "),
    (r"(?:^|(?<=[,.] )|(?<=enter ))\^1 (?=(?:(?:digit|number) of |marked (?:row|column) , )[^^]* then )", ""),
    (r"(?:^|(?<=[,.] ))\^1 (?=for |enter |, )", ""),
    # Another order, or other cells
    (
        r"order (?!of arrow|[,.;()@]|from|each \w+ \w+ward |and |with |then |enter |\w+ward |\w+wise |not |ignore )",
        "! ",
    ),
    (
        r"along (?:loop|snake) |each \^[2-9] ",
        "! ",
    ),
    (r"where marked |(?:row|column) is marked (?:row|column) |same (?:row|column) ", "! "),
    # Where things are printed
    (r"(?:above|(?:to )?(?:left|top|side) of) grid ", "outside grid "),
    (rf"(?<=arrow )(?:above (?=[,.;)]|enter|from)|(?:to )?(?:{_SIDE} side|{_SIDE}|side) {_STOP})", ""),
    (r"above (?=arrow )|small (?=arrow|dot|letter|clue)", ""),
    (r"(?<!count )(?<!then )(?:horizontal|vertical) (?=arrow (?:[,.;)]|and|then))", ""),
    (r"\( number (?:\w+ ){1,3}(?:row|column) \) |(?:number|marked) (?:above|over|top of) (?=row|column)", ""),
    (r"marked (?:with )?letter (?!@)", "lettered "),
    # Measures
    (r"(?:horizontal|vertical) size ", "length "),
    (r"(?:cell )?middle to (?:cell )?middle |between (?:cell middle|middle of cell) ", "stepwise "),
    (r"count ! (?=(?:\w+ ){1,3}turn )", "count "),
    (r"(?:#90|right \?) (?:\? )?(?=turn )|shaded (?=triangle|star|bulb)|finish of (?=line|loop)", ""),
    (r"horizontal or vertical (?!run|loop|line)|horizontal (?:or|and) vertical (?=run|loop|line)", "straight "),
    (r"(?:same|one|single|each) colour |(?:unshaded or grey|grey or unshaded) (?=group)", "onecolour "),
    (r"(?:same|single) (?=region|shape|run|area|group)", "unbroken "),
    (r"same (?=number|digit|letter)", "alike "),
    (r"thick (?:side |(?=border|region))|(?<=region )side ", "border "),
    (r"from (?:one )?border to (?:next|other) (?:border |one )?", "between border "),
    (r"one (?:digit|number|answer|letter|symbol) (?:per|for each) ", "for each "),
    (r"per ", "each "),
    # What goes without saying
    (rf"(?:\( |, )?{_BRIDGES}(?:\) )?", ""),
    (r"(?:each )?[@#](?:[6-9]|1\d) (?=digit (?:of|from|each|marked) )|[@#]\d+ digit (?=number|typing|answer)", ""),
    (r"\( (?:from )?[@#]\w+ to [@#]\w+ \) |@2 (?=marked )", ""),
    (rf"(?:as |with )?(?:one |single |length )+(?:typing |(?:run|number) {_STOP})", "typing "),
    (r"single (?=digit|letter|symbol|number|line|answer|@)", ""),
    (rf"(?<=[,.;] )as (?=[^,.]* as )|not (?:enter )?(?:sort|backward) (?:order )?{_STOP}", ""),
    # Leaving out
    (r"((?:loop|line|snake) (?:not )?)enter |may (?=ignore)", r"\1"),
    (r"(?:not enter|enter none) for |not (?:enter|including|count) (?!as|[,.;)])", "ignore "),
    (rf"not (?=symbol between|clue outside|outside clue|cage|inequality|(?:empty cell|gap) {_STOP})", "ignore "),
    (rf"(?<!if )(?:is )?not (?:to )?(?:enter|included|count) {_STOP}", "ignored "),
    (rf"loop ignore {_STOP}", "loop not "),
    (r"not colour ", "not shaded "),
    (r"((?:if|where) (?:\w+ ){0,4}?|(?:row|column) (?:is |with )?)(?:only|wholly) (?!lastdigit|enter)", r"\1each "),
]
