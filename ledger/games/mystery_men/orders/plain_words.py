"""The words that change no order, in the notation of `phrases`."""

from ledger.games.mystery_men.orders.kinds import Kind

PLAIN_WORDS: dict[tuple[Kind, str], str] = {
    ("the", ""): """the, a, an, my, our, its, this, that, those, some, s, the|my|our team s, team s, the|my|our gang s,
        the teams, members|heroes|friends|folks of|from""",
    ("preposition", ""): """to, in, into, at, on, onto, of, for, by, over, around, round, through, throughout, across,
        along, about, against, behind, down, upon, within, toward, towards, from, under, above, amid, in order to, so as
        to""",
    ("auxiliary", ""): """will, shall, should, must, is, are, am, be, do, does, did, has, have, gets, get, is|are|am|s
        going to, gonna, has|have|needs|need|wants|ought|plans|intends|decides|gets to, would like to, try* to|and,
        continue* to?, keep* on?, carry* on, resume*, start*, begin*, proceed* to, decided to""",
    ("filler", ""): """please, now, again, once more|again, still, just, simply, so, ok, okay, well, right, it, tonight,
        today, at|by|all|every night, all day|night long?, for|through|into|in the night, after dark, at
        dawn|dusk|midnight, as usual|always|ever|planned, of course, finally, lastly, firstly, secondly, for now,
        himself, herself, themselves, hard, straight, really, very, duty, let s|us, as for, oh, yes, ps, p s, at the?
        hq|headquarters|base|home, in the lab|workshop|garage, whoever, whoever leads|runs|commands, bring*, once and
        for all, for good, at last, at once, right away, with a vengeance, time, some more, for the? glory, and grab*
        the glory, to grab the glory, rest assured, good old, in person, for us, spend* the|this|his|her|their
        issue|turn|night|day|time|week|evening|fortnight, of ours, in style, with
        gusto|pride|enthusiasm|relish|care|vigor|vigour, as always, as ever, first thing, anyway, this time
        around|round, to the rescue, full time, as normal, naturally, obviously""",
    ("noun", ""): """street, streets, alley, alleys, alleyways, rooftops, roofs, skies, area, district, beat,
        neighborhood, neighbourhood, lanes, avenues, corners, shadows, warehouses, piers, wharves, runways, city,
        mission, missions, special mission, case, project, rating, ratings, stat, stats, score, villain, villains,
        supervillain, mastermind, leader, boss, menace, threat, gang, lair, hideout, plot, scheme, hero, heroes,
        citizens, people, children, kids, hostages, captives, crime, criminals, crooks, thugs, trouble, hunt, clout,
        fight against, battle against, raid on, attack on, assault on, search for, trail, heart, job of, rain, fog,
        mist, snow, darkness, moonlight, gloom, costume, uniform, armor, armour, outfit, suit, cloak, boots, mask, van,
        car, bike, bicycle, motorcycle, scooter, horse, steed, roads, sidewalks, waterfront, quays, terminals,
        factories, lawns, gutters, depths, region, zone, quarter, ship, crew, captain, ringleader, affair, caper,
        mystery, problem, situation, action, fray, effort, work""",
    ("adjective", ""): """mean, dark, quiet, sleepy, leafy, foggy, misty, rainy, gloomy, grimy, gritty, seedy,
        dangerous, busy, bustling, wet, cold, lonely, old, good, brave, bold, mighty, fearless, valiant, noble, gallant,
        intrepid, trusty, heroic, amazing, great, poor, young, dear old, evil, vile, wicked, dastardly, nefarious,
        villainous, infamous, notorious, dreaded, dread, sinister, foul, pesky, scurvy, accursed, grim, beloved,
        glorious, shiny, spooky, peaceful, whole, entire, local, little, big, ever, usual, special""",
    ("aside", ""): """look*|search*|watch* out? for, in search of, on the lookout for, keep* an eye out|open for, armed
        with, wearing, wielding, brandishing, carrying, dressed in, clad in, hoping to|for, eager to|for, ready to|for,
        determined to, to keep|make|show|teach|prove|strike, like a|an, muttering, whistling, singing, humming,
        shouting, yelling, grumbling, cursing, vowing, swearing, grinning, laughing, scowling, itching for, cape|capes,
        sword|umbrella|fists""",
    ("courtesy", "greeting"): "hi, hello, hey, dear, greetings, howdy, good morning|evening|afternoon, hiya",
    ("courtesy", ""): """thanks, thank you, many thanks, cheers, regards, best|kind|warm regards|wishes, best,
        sincerely, yours, sorry, apologies, congratulations, congrats, well done|played, good luck|night, loved, best of
        luck, wish me|us luck, enjoyed, let me know if|whether|when?, no rush|worries|hurry, ref, referee, gm, sent
        from, all the best, bye, see you, that is|s all|it, if you please, excelsior, sorry no time""",
    ("speaker", ""): "i, me, i|we would like, i|we think, we want",
    ("speaker", "you"): "you, your",
}
