"""The words that give orders, in the notation of `phrases`."""

from ledger.games.mystery_men.orders.kinds import Kind

_HIS = "his|her|their|its|our"
_CRIME = "crime|crimes|criminals|crooks|thugs|muggers|trouble|evildoers|lawbreakers|wrongdoers"
_LIFE = "life|lives|problems|affairs|commitments|obligations|responsibilities"
_TIPSTERS = "tipster|tipsters|informant|informants|informers|snitch|snitches|cronies|tip_offs|tips"
_LAST = "last|previous issue|turn|time|round"
_EARLIER = "earlier|previous|last|old|prior|first|original"
_MESSAGE = "orders|message|mail|email|e_mail|instructions|set|set_of_orders|ones"
_BASE = "home|hq|headquarters|base"

ORDER_WORDS: dict[tuple[Kind, str], str] = {
    ("everyone", ""): """everyone, everybody, every hero|member, each hero|member, all of us|them, all of? my|our|the?
        three|four|five? heroes|members, all three|four|five of_us|of_them?, the|my|our? whole|entire|full
        team|gang|squad|group|crew|roster""",
    ("others", ""): """everyone|everybody else, all? the|my|our others, all others, others, the remainder, the rest,
        the? rest|remainder of the|my|our team|gang|squad|heroes|group|crew, the rest of us|them, all? the|my|our?
        other|remaining heroes|members""",
    ("others", "2"): "the other|remaining two|2 heroes?",
    ("others", "3"): "the other|remaining three|3 heroes?",
    ("others", "4"): "the other|remaining four|4 heroes?",
    ("we", ""): "we, we all, the|my|our team|gang|squad|crew, my|our heroes",
    ("he", ""): "he, she",
    ("they", ""): "they, both of them, the two|three of them, the pair|duo|trio",
    ("who", ""): "who",
    ("him", "one"): "him",
    ("him", "many"): "them, him|her or them, him or her",
    ("his", "one"): "his, her",
    ("his", "many"): "their",
    ("each", ""): "each, both, all, apiece",
    ("patrol", ""): f"""patrol*, patroling, patroled, on patrol|patrols, prowl*, guard*, police*, sweep*, comb*, roam*,
        cruise*, scour*, stake* out, clean* up, watch* over?, keep* watch|the_peace|order, keep* an eye on, stand*
        guard|watch, walk* the|a|his|her|their beat, make* the|his|her|their rounds,
        fight*|stop*|thwart*|bust*|hunt*|battle*|foil*|catch* petty|street? {_CRIME}, crimefighting, crime fighting,
        scout*, bust*|crack* some? heads|skulls, pound* the pavement|beat, go* on patrol, keep* the streets safe|clean,
        keep* a lookout, hit* the streets, do* a patrol|sweep, on the prowl|beat, watch* the streets, case* the
        streets""",
    ("pursue", ""): """go* after|against|up_against, hunt* down|for?, track* down?, chase* down|after?, pursue*, stop*,
        foil*, thwart*, defeat*, beat*, capture*, catch*, arrest*, apprehend*, nab*, bust*, take* down, bring* down|in,
        raid*, storm*, assault*, smash*, crush*, ambush*, intercept*, versus, vs, put* a|an stop|end to, to justice,
        seek* out, find*, board*, thrash*, trounce*, clobber*, round* up, sort* out, see* off, send* after, take* the
        fight to, do* battle with, confrontation with, oppose*, combat*, trail*, tail*, infiltrate*, smite*, vanquish*,
        subdue*, rout*, unmask*, expose*, charge* at|after?, set* out|off|sail after, head*|run*|fly*|ride*|sail* after,
        is|are|s after, shut* down, move* against, strike* at|against""",
    ("pursue", "rescue"): "rescue*, free*, save*, liberate*",
    ("engage", "foe"): "engage*, target*, single* out, pair* off with|against, square* off with|against",
    ("engage", "fight"): "fight*, face*, attack*, battle*, confront*, duel*, challenge*",
    ("engage", ""): "take* on, tackle*, go* straight? for",
    ("work", ""): """work* on|at?, build*, construct*, tinker* with|on, labour*|labor*|toil* away? on|at?, contribute*
        to, help* out? with|on, lend* a hand with|on, develop*, assemble*, weld*, finish* building, concentrate* on,
        focuses|focusing|focused on, plug* away at|on, pitch* in on|with, work* to, get* back? to work on, put* in some?
        work|time|hours on, keep* at, hammer* away at, research*, design*, fiddle* with""",
    ("publicity", ""): """publicity, pr, public relations, promote*, drum* up, earn*, court*, cultivate*, polish*,
        campaign* for, press conference, give* interviews, sign* autographs, do* interviews|publicity, fundraising, fund
        raising, fundraiser, hold* a press conference, publicize*, publicise*, talk* to the press|papers, schmooze*,
        generate*, publicity stunt|tour|campaign|drive|work, work* the crowd|crowds""",
    ("rest", ""): f"""rest* up?, relax*, sleep* in?, recuperate*, idle*, do* nothing, lie*|lay* low, take* the|this|a|an
        issue|turn|night|day|week|fortnight off, take* some? time off, stand* down, take* a well_earned|well_deserved?
        break|breather|rest|holiday|vacation|nap, take* it easy, sit* this|the|it? one|issue|turn? out, get* some
        rest|sleep, put* {_HIS} feet up, off duty, on holiday|vacation|leave, get*|has|have the|this|a
        night|day|issue|turn|week off, attend*|tend*|see* to {_HIS} personal|private|home {_LIFE}, take* a
        well_earned|well_deserved day|night|week off, go* home, go* to bed, stay* in bed, chill* out?, recover*,
        unwind*, benched, on the bench, take* five, catch* up on sleep, need*|deserve* a|some break|rest|sleep""",
    ("stay", ""): f"stay*|remain* at|in? the? {_BASE}, stay* behind",
    ("go", ""): """go* out|off|over|down|back?, head* out|off|over|down|back?, cover*, take*, hit*, visit*, handle*,
        investigate*, look* into, deal* with, take* care of, search*, walk*,
        fly*|run*|ride*|drive*|travel*|move*|return*|report*|swing*|switch* off|over|down|back? to, set* out|off,
        undertake*, attempt*, answer*, respond* to, volunteer* for, sign* up for, take* part in, join* in, participate*
        in, check* out, stay*|remain* in|on|at, stalk*, embark* on, off to, back to, try* his|her|their luck, take* to,
        take* up, accept*, stick* to|with, tour*, haunt*, lurk*, skulk*, wander*, stroll*, march*, trudge*, stomp*,
        swoop*, soar*, speed* off|over to, zoom*, dash*, sally* forth, venture* out|forth?, set* forth, fly*, ride*
        out|for?, sail*, drive*, make* for, descend* on|upon, hang* out|around, monitor*, survey*, explore*, scan*,
        secure*, reach*, get* to, arrive*, pick* up, lead* the charge|way, suit* up, gear* up, saddle* up, take* a
        crack|shot|stab at, have|has a go|crack at, out at|in|on|to, assigned|posted|sent to, has|have been
        assigned|posted|sent to, draw*, devote* himself|herself|themselves to, slip*|sneak*|creep* into|through,
        hunt*|look*|search* for clues, minds, minding, devote* the|this issue|turn to""",
    ("go", "protect"): "protect*, defend*, look* after",
    ("send", ""): "send*, move*, put*, assign*, dispatch*, deploy*, post*, station*, let, tell, want*, like",
    ("raise", ""): """raise*, improve*, increase*, boost*, bump* up?, up*, upgrade*, train* up|in?, buy* up?, go* up,
        level* up, advance*, add*, gain*, enhance*, strengthen*, sharpen*, hone*, build* up, rise*""",
    ("spend", ""): "spend*, use*, pay*, invest*, burn, burning, expend*, cash* in, cost*",
    ("keep", ""): f"""save*|keep*|bank*|hold*|hoard* all? {_HIS}|the? xp|experience, spend* no xp|experience, no
        xp|experience spent|spend|spends|spending?""",
    ("rating", "power"): "power",
    ("rating", "speed"): "speed",
    ("rating", "wits"): "wits",
    ("rating", "focus"): "focus",
    ("currency", "fame"): "fame",
    ("currency", "fortune"): "fortune",
    ("currency", "luck"): "luck",
    ("xp", ""): "xp|xps|exp|experience point|points?, point|points of xp|experience",
    ("points", ""): "point, points, step, steps, level, levels, rank, ranks, notch, pt, pts",
    ("by", "1"): "once",
    ("by", "2"): "twice",
    ("flag", "alone"): """alone, solo, individually, separately, independently, singly, on his|her|their own, all? by
        himself|herself|themselves|itself, split* up, single handed|handedly, not together, not as a group|team|unit, as
        individuals, without backup, go* it alone, as a lone wolf, one by one""",
    ("flag", "tipsters"): f"""pay*|use*|hire*|bribe*|consult*|tip*|buy*|ask* off? {_HIS}|a|the|some? {_TIPSTERS},
        {_TIPSTERS}, the? help|aid of|from {_HIS}|a|some? {_TIPSTERS}, grease* a_few|some? palms""",
    ("flag", "ignores_life"): f"""ignore*|neglect* the_demands_of? {_HIS}? personal|private|home|other? {_LIFE},
        personal|private life be damned|hanged, even if he|she|they fail* his|her|their|the focus check|roll?""",
    ("flag", "racing"): """race* after|to_be_first|to_get_there_first|for_the_glory?, to? be|get_there|arrive first,
        gets|getting there first, race* the? others|other_teams|other_heroes|everyone_else|everyone, before|ahead_of
        everyone_else|anyone_else|the_other_teams, to? get* to the scene first, beat* everyone_else|the_other_teams to
        it, try* to be first""",
    ("together", ""): """together, as a|one group|team|unit|pair, in a|one group, side by side, jointly, team*|pair* up,
        join* forces""",
    ("home", ""): f"""{_HIS}|the home|own turf|district|neighborhood|neighbourhood|patch|ground, home turf, {_HIS}|the
        hq|headquarters district""",
    ("there", ""): "there, the same district|place|area|mission|project",
    ("too", ""): "too, also, as well",
    ("too", "same"): """do* the same thing?, do* likewise, likewise, ditto, so|as do|does|will, same for, the? same goes
        for, follow* suit, tag*|go*|come* along""",
    ("repeat", ""): f"""the? same orders|assignment|assignments|thing? as {_LAST}, as {_LAST}, do* the same thing? as
        {_LAST}, do* what he|she|they|we did {_LAST}, repeat* {_HIS}|my|the? last|previous issue|turn|time|round s?
        orders|assignment|assignments?, repeat* {_HIS}|my last|previous orders|assignment|assignments, as|like
        he|she|they|we did {_LAST}, like {_LAST}, the? same as in {_LAST}""",
    ("repeat", "vague"): """the? same orders? as before, same again, unchanged, no change|changes, stay*|remain* the
        same, carry* on as before""",
    ("and", ""): "and, n, plus, as well as",
    ("and", "clause"): "then, and then, while, whilst, whereas, meanwhile, in the meantime",
    ("except", "but"): "but",
    ("except", ""): "except for|that?, apart from, other than, save for, but not, excluding, bar",
    ("instead-of", ""): "instead of, rather than",
    ("with", ""): """with, w /, along|together with, alongside, join*, accompany*, accompanied|joined|aided by, help*
        out?, assist*, aid*, back* up, backed up? by, support*, go* along? with, tag* along with,
        team*|pair*|partner*|link*|meet* up? with, join* forces|up with, work*|cooperate*|ally* with|alongside""",
    ("correction", ""): "actually, instead, after all",
    ("correction", "amendment"): """i|we meant|mean to_say?, correction, make that, on second thought|thoughts, change
        of plan|plans, i have? changed my mind, oops""",
    ("correction", "retraction"): """scratch|cancel|strike|ignore|forget|disregard|scrap|belay that|this|it,
        cancel|ignore|forget|disregard|scrap the above, never mind, no wait, i take that back""",
    ("restart", ""): f"""start* over|again|afresh|from_scratch, fresh start, clean slate,
        disregard|ignore|cancel|scrap|forget|discard|scratch all|all_of? my|our|the? {_EARLIER} {_MESSAGE},
        disregard|ignore|cancel|scrap|forget|discard all|all_of? my|our orders,
        disregard|ignore|cancel|scrap|forget|discard what|everything i|we sent|wrote|said before|earlier?,
        replace|replaces|supersede|supersedes all? my|our|the|all {_EARLIER} {_MESSAGE}""",
    ("heading", "issue"): "issue|turn no|number?",
    ("heading", "orders"): "orders, instructions, assignments, moves",
    ("heading", ""): """here is|are|s|go|goes?, here is|s what, the following, as follows, these, below, team, this|the
        issue|turn|time|week|round|fortnight, subject, re, mystery men, champion city, plan, plans, assignment, order,
        revised, updated, corrected, new, final, team name, this is""",
}
