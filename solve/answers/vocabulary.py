"""The words of Answer paragraphs, by the notion that each stands for. `_` joins the words of an idiom.

A listed word brings its regular forms. Articles are left out of idioms, as they are passed over in the text.
"""

HARMLESS = """
    a abbreviate able about absolutely accommodate accordance according accordingly accurate across actual additionally
    aforementioned again agree ah all_done all_we_need all_we_want all_you_have all_you_need allotted already alright
    also although always am amid among amongst an announce any anyone anything anyway anywhere appear appearance append
    applicable apply appointed appropriate arise arrange arrangement arrive as_always as_before as_follows as_in_example
    as_in_sample as_is as_it as_seen as_shown as_shown_in_example as_such as_they as_usual as_well as_you as_you_go
    assemble assigned associate assume at at_all at_hand attempt attend auf aus back_to_back basic basically be bear
    because been bei being belong best better bitte body both bother bound brave break brief bring broken build built by
    calculate call came capture care careful carry carve case categorise categorize certainly characterise characterize
    check choose chop classify clearly clever collect come communicate compile complete compose comprise compute
    concatenate concentrate concern condition configuration connect consequently consider consist constitute construct
    consult consume contain continue conventional convert convey correct correspond cover create cross customary cut
    dabei das data dear decide declare deduce define definitely delineate deliver dem den depend depict der derive des
    described description desired detail detect determine devise did die differentiate direct discover discussed display
    dissect distinguish divide do do_not_forget document does draw drawn drew du dwell earn easy echo ein eine einen
    einer eines either emerge encounter end_up ensure entire es essential establish ever everyone everywhere exact
    exactly examine exhibit exist explain explained explore express extend extract fairly faithfully fall feature
    feature_in fell fellow fetch figure_out fill fill_up filled_with finally find fine first_of_all fit focus folks
    following_way form formulate found friend full furthermore gather general generate gentle get given glad glance good
    got grab great hand hand_in handy hang happen happy he held hello helpful hence her here hereby herein hey hi him
    his hold host house however humble hung i identify if_any if_applicable if_necessary if_needed if_you_like
    if_you_prefer if_you_want if_you_wish ihr illustrate im immediate in in_full in_length in_order_of_appearance
    in_order_of_labels in_order_of_occurrence in_order_of_their_labels in_order_of_their_letters in_order_to in_play
    in_question in_sequence in_size in_succession indeed indicate_by individual information inhabit inspect instance
    instead intended interpret intersect into involve it its itself jeweils join just keep kept kind kind_of kindly know
    known label_as laid lastly lay layout lead learn led let lie lie_on like like_in_example likewise literally locate
    log look lovely lying made make make_up manage manner maybe me meanwhile measure meet mentioned mere merely met
    might moreover muss must my müssen namely naturally nature neat necessary need needed never_forget nice normal
    notation now observe obtain obvious occupy occur occurrence of_course of_interest off offer oh ok okay on on_offer
    on_way one_after_another one_after_other one_at_time one_by_one onto ordered ordinary organise organize ought our
    out overlaid own partition pass pass_on pattern peek penetrate perhaps pertain pick pierce placement plain plainly
    please point populate portray possess possible possibly precise prepare prescribed presence present pretty printed
    produce proper provided puzzle quick quite rather reach readout ready real recite recognise recognize reduced_to
    refer refer_to register regular relate related relay relevant remain render replace replicate representation
    reproduce requested required reside respect respective respectively resulting reveal review rule said sat save say
    scan score search see_example seek select separately sequential serial settle sever shall share she should show
    show_up shown sich side_by_side sie similarly simple simply since single_out singled sit situated situation slice so
    soll sollen some someone something sometimes somewhat somewhere sort_of span specifically spend spent split stand
    standard stated status stay still stood store straightforward strictly study stuff style subdivide substitute such
    summarise summarize summary supplied sure surely survey take take_up taken term that that_is_all that_is_it the
    their them themselves there thereby therefore therein thereof these they thing think this those though through
    throughout thus tidy to_begin to_start_with too traditional transcription transform translate traverse try type_of
    typical underlying understand understood up upon us use used useful usual valid verbatim version very via view visit
    watch way we welcome well werden what when_necessary where_applicable where_necessary whereby wherein whether which
    whichever who whoever whole whom whose will wind_up wird within work_out worry worth would yep yes yet yield you
    you_see your yours yourself zu zum zur
"""

# Phrases are made of these, and what no phrase uses is then dropped or becomes a veto.
STRUCTURAL = """
    of: of; from: from von vom; to: to toward towards till nach; start: start begin began commence
    go: go went gone going move work proceed travel walk sweep slide heading progress advance
    finish: end ending ended stop conclude terminate; along: along follow trace entlang; per: per pro; same: same
    order: order reihenfolge; side: side edge margin; over: over
    above: above below beside beneath under next_to underneath alongside on_top_of; next: next previous preceding
    double: double; single: single; more: more greater larger longer higher bigger exceed beyond upwards_of; than: than
    least: at_least; near: near nearest closest; far: farthest furthest far; once: once after before
    sort: sort ascending descending increasing decreasing rearrange reorder; small: small little tiny
    swap: swap switch exchange interchange; is: is are was were has have had ist sind
    clockwise: clockwise; anticlockwise: anticlockwise counterclockwise anti_clockwise counter_clockwise
    only: only solely purely exclusively nothing_but nur
"""

# These tell what a side remark is about.
TOPICS = """
    answer: answer answer_sheet entry into_box key code solution submission response password passcode keyword result
    answer: output reply lösung lösungscode antwort answer_box answer_field answer_form entry_box entry_form entry_field
    answer: input_field; example: example sample beispiel; unlike: unlike contrary
    eg: eg for_example for_instance such_as; ie: ie that_is_to_say in_other_words
    moot: whether_or_not does_not_matter do_not_matter no_difference not_important unimportant immaterial meaningless
    moot: no_meaning no_other_meaning no_further_meaning no_special_meaning no_significance no_effect no_role
    moot: no_influence no_bearing not_affect no_part no_other_purpose no_other_function no_other_role nothing_to_do
    moot: not_relevant no_need need_not not_necessary not_needed
    typing: string binary continuous_string unbroken_string long_string format capital capital_letter capital_letters
    typing: uppercase lowercase upper_case lower_case caps sensitive insensitive whitespace punctuation keyboard
    typing: no_spaces without_spaces without_any_spaces any_spaces use_spaces spaces_between spaces_are quotation quotes
    typing: bracket parentheses concatenated run_together with_space by_space with_spaces by_spaces
    aside: chart legend convenience convenient purpose reference aid help guide guidance assist assistance clarity luck
    aside: enjoy fun thank thanks cheers solver competitor participant contestant player entrant grader grade marking
    aside: judge organiser organizer author setter system portal site website internet online server browser page sheet
    aside: paper booklet instruction contest competition championship tournament exam test deadline minute timer clock
    aside: credit bonus penalty penalise penalize lose lost mistake error typo wrong incorrect accept reject verify
    aside: confirm prove proof validate claim finished solved solve completed done cracked remember recall reminder
    aside: note_that notice nb remark caution warning beware mind important attention goal aim task job text message
    aside: button click press congratulations double_check unique_solution
"""

MEANINGS = """
    blocked: blocked
    enter: enter rewrite retype write wrote written list give type submit record report put read describe copy input
    enter: transcribe note provide state tell specify send quote mark encode coded transfer supply return jot spell name
    enter: print want ask require expect enumerate itemise itemize key_in fill_in punch_in type_in pop feed post upload
    enter: write_down note_down jot_down put_down take_down set_down copy_down geben gib gebe eingeben angeben schreibe
    enter: notiere; wholly: entirely completely wholly fully totally; each: each every all jede jeder jeden jedes alle
    row: row zeile zeilen reihe; column: column col spalte spalten; line: line ray beam
    gridline: gridline grid_line grid_lines
    grid: grid picture diagram board gitter; contents: content entries inhalt
    cell: cell square space tile spot location field feld felder zelle zellen
    marked: marked designated indicated arrowed highlighted specified pointed selected flagged chosen labelled labeled
    marked: tagged signposted markierte markierten emphasised emphasized identified noted denoted signed targeted
    lettered: lettered; arrow: arrow arrowhead pointer marker indicator pfeil pfeile pfeilen
    arrowwise: parallel_to_arrow; direction: direction orientation richtung
    length: length long wide width broad breadth extent länge längen measurement; size: size big large größe größen
    area: area; height: height tall high; weight: weight mass; total: total; sum: sum summe add_up add_together
    longest: longest largest biggest widest greatest maximum max längste längsten tallest
    shortest: shortest smallest narrowest minimum
    run: link passage corridor run segment stretch block sequence section portion part piece chunk strip streak series
    run: cluster interval bar fragment chain connection blöcke blocks gruppe gruppen tract band stripe
    group: group clump patch bunch
    unbroken: consecutive contiguous continuous connected unbroken adjacent uninterrupted successive adjoining maximal
    unbroken: zusammenhängenden
    region: region room territory zone polyomino polyominoes rectangle galaxy domino dominoes gebiet gebiete compartment
    region: enclosure; shape: shape pentomino pentominoes tetromino tetrominoes statue
    alike: equal matching identical alike
    border: border boundary divider borderline thick_line thick_lines bold_line bold_lines heavy_lines
    thick: thick bold heavy; digit: digit numeral figure ziffer ziffern; number: number value integer zahl zahlen
    letter: letter buchstaben; symbol: symbol character sign glyph; position: position index indices ordinal
    count: count amount quantity tally anzahl how_many how_often count_up; distance: distance
    between: between separating apart zwischen; one: one ones
    dot: dot dotted circle circled encircled ring ringed bullet stone disc disk pearl kreis kreise kreisen
    including: including include counting inclusive; included: included
    ignore: ignore skip omit exclude disregard discard drop neglect except excepting forget remove delete bypass
    ignore: overlook leave_out miss_out pass_over pay_no_attention never_mind apart_from
    moot: regardless whatever irrespective no_matter without_regard
    ignored: ignored skipped omitted excluded disregarded dropped discarded irrelevant removed deleted left_out
    not: absent_from missing_from not_single_one not no non without never neither nor cannot lack avoid miss devoid
    not: free_of nicht kein keine ohne; none: none nothing
    may: may can could optionally optional alternatively allowed permitted feel_free free_to acceptable
    other: other otherwise else remaining rest another sonst elsewhere everything_else anything_else
    for: for represent denote mean meant indicate signify symbolise symbolize für stand_for stand_in_for in_place_of
    for: to_mark to_show; with: with having using mit; as: as als become treat regard considered count_as counted_as
    if: if whenever wenn falls in_case should_there in_event; where: where when wherever; or: or oder
    and: and but while whereas und as_well_as along_with together_with
    then: then afterwards afterward dann subsequently gefolgt danach followed after_that after_it after_this after_them
    distinct: distinct different consistent distinguishable; separate: separate delimit
    comma: comma semicolon separator delimiter komma; givens: givens prefilled preprinted pre_filled pre_printed
    placed: placed place add insert; attached: attach; item: item mobile pan scale
    secret: secret hidden mystery combination; colour: colour color shading
    shaded: shaded shade blackened blacken black painted darkened dark blacked coloured colored solid schwarz schwarze
    shaded: schwarzen schwarzfelder geschwärzten inked crossed_out struck_out blacked_out eliminated
    filled: occupied_cell occupied_square filled filled_in
    unshaded: unshaded white unpainted uncoloured uncolored unblackened weiß weiße weißen weißfelder left_white
    unshaded: left_unshaded; grey: grey gray outlined_grey outlined_gray; clue: clue numbered hint; gap: gap
    empty: empty blank unused unfilled vacant unoccupied unvisited uncovered untouched leere leeren free left_empty
    empty: left_blank left_unused left_unvisited unlabeled unlabelled
    inside: inside interior enclose internal inner innerhalb
    outside: outside left_outside exterior external outer außerhalb
    loop: loop path fence road route track circuit rundweg rundwegs trail; straight: straight straight_ahead orthogonal
    wall: wall
    turn: turn corner bend bent curve change_direction change_of_direction direction_change direction_changes
    horizontal: horizontal waagerechten; vertical: vertical senkrechten
    diagonal: slant slope oblique diagonal diagonale; plus: plus positive; minus: minus negative
    pole: pole polarity magnetic charge; magnet: magnet; neutral: neutral; plate: plate; star: star stern sterne
    bulb: bulb lightbulb lamp light light_bulb light_bulbs lantern; tent: tent; tree: tree; mine: mine bomb
    ship: ship battleship boat vessel fleet; water: water sea ocean river stream; island: island land
    mercury: mercury liquid; bridge: bridge; triangle: triangle; slash: slash forward_slash
    backslash: backslash backward_slash back_slash; building: building skyscraper tower; cage: cage
    inequality: operation inequality operator; left: left links west; right: right rechts east
    top: top upper oben north; bottom: bottom lower unten south; middle: middle central centre center midpoint
    main: main leading principal; anti: anti antidiagonal; downward: from_above_to_below from_up_to_down down downward
    upward: upward; leftward: leftward; rightward: rightward; backward: backward reverse reversed
    leftmost: leftmost most_left left_most; rightmost: rightmost most_right right_most
    topmost: topmost uppermost highest; bottommost: bottommost lowest lowermost; last: last final letzte letzten
    topleft: northwest; topright: northeast; bottomleft: southwest; bottomright: southeast; rowwise: reading_order
    lastdigit: drop_tens_digit omit_tens_digit ignore_tens_digit ones_digit ones_digits ones_place
    lastdigit: least_significant_digit einerstelle einerziffer
    onecolour: one_coloured one_colored single_coloured single_colored same_coloured same_colored monochrome; unit: unit
    alternating: alternate alternating abwechselnd; multi: multi multiple_digit multiple_digits; mod: mod modulo
    alphabetical: alphabetical; together: together altogether overall combined combine jointly in_total; end: head tail
    @0: zero nought null; @-: minus_sign dash hyphen; @+: plus_sign; @*: asterisk; @.: period full_stop
    #2: two pair zwei beiden; #3: three; #4: four; #5: five; #6: six; #7: seven; #8: eight; #9: nine; #10: ten
    ^1: first erste ersten; ^2: second zweite zweiten; ^3: third dritte dritten; ^4: fourth; ^5: fifth; ^6: sixth
    ^7: seventh; ^8: eighth; ^9: ninth; ^10: tenth
    ?: box original how many often leave time degree angle matter event change natural pre forward step everything
"""

VETOES = """
    absent additional adjacent_to ahead alone alphabet around attached_to average behind bordering
    common complement connected_to consonant coordinate cruiser decimal decrease decrement deduct
    destroyer difference divisible duplicate even extra face factor fewer flip fraction frequency frequent half halve
    hexadecimal illuminate increase increment invert isolated least less lit majority median minority mirror missing
    most multiple multiply negate neighbor neighbour numerically odd opposite parity penultimate percent percentage
    perimeter permute prime product quotient rank ratio reduce remainder repeat roman rotate round saw scramble see seen
    shared shift shorter shuffle smaller spiral squared submarine subtract surround tens thrice times touch transpose
    triple twice unique unless unlit unmarked until visible vowel word wrap you_see_from zigzag
"""
