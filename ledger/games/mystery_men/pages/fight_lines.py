"""The ways to tell each turning point of a fight. A line may claim only what its kind of `Moment` guarantees.

`{Foe}` is the foe at the start of a sentence.
"""

LINES = {
    "last-standing": (
        "In the end only {hero} is left standing, and {hero} is enough: down goes {foe}.",
        "One by one the heroes fall, until it is {hero} or nobody. It is {hero}, and {foe} is out.",
        "With every ally on the floor, {hero} turns to face {foe}, and wins.",
        "It all comes down to {hero}, the last hero upright, who finishes {foe} in round {round}.",
        "The cavalry is unconscious, which leaves {hero}. It is {foe} who falls.",
        "Ask the others and they will not remember it, but {hero} stays up and {foe} does not.",
    ),
    "on-the-ropes": (
        "{hero} is {points} from the floor, and still finds the blow that stops {foe}.",
        "Reeling, with just {points} left, {hero} swings once more. {Foe} drops.",
        "It looks bad for {hero}, down to {points}. Then it looks much worse for {foe}.",
        "Battered to within {points} of a nap, {hero} puts {foe} to bed instead.",
    ),
    "avenged": (
        "{Foe} floors {friend}. That is a mistake, as {hero} explains with a blow of {damage}.",
        "When {friend} falls to {foe}, {hero} takes it personally, and settles the account in round {round}.",
        "{Foe} has little time to gloat over {friend}: {hero} sees to that.",
        "{friend} goes down to {foe}, who goes down to {hero}.",
        "{friend} drops, and {foe} allows a smile. {hero} removes it.",
        '"That was for {friend}," {hero} tells {foe}, who is no longer listening.',
        "{Foe} beats {friend}, and wins a meeting with {hero}, which ends on the floor.",
    ),
    "weak-spot": (
        "{Foe} is just the sort that {hero} trains for, and is out in round {round}.",
        "Of all the heroes to meet, {foe} meets {hero}, a specialist. It ends with a blow of {damage}.",
        "{hero} knows exactly where this kind of foe is soft, and {foe} folds.",
        "This is {hero}'s speciality, as {foe} learns on the way down.",
        "{hero} has been waiting all year for someone like {foe}, and makes the most of it: {damage} damage.",
        "{Foe} is the wrong kind of foe to bring to {hero}, and is carried out.",
    ),
    "achilles-heel": (
        "Every villain has a weakness, and for {foe} it is the likes of {hero}. Goodnight.",
        "{Foe} cannot abide {hero}'s kind of attack, and goes down to it in round {round}.",
        "{hero} finds the Achilles heel, and {foe} finds the floor.",
        "There is one thing that {foe} is not proof against, and {hero} has {damage} points of it.",
    ),
    "dodged": (
        "{Foe} swings at {hero} and hits air. {hero} has better aim, and it is lights out.",
        "It turns on a miss: {hero} slips a blow from {foe}, and repays it with a knockout.",
        "{hero} ducks, {foe} misses, and in round {round} the favour is not returned: a knockout.",
        "{Foe} aims at where {hero} was. The knockout comes from where {hero} is.",
        "One good dodge deserves a knockout, and {hero} supplies both at the expense of {foe}.",
        "{Foe} has a clear shot at {hero}, wastes it, and is asleep by the end of round {round}.",
        "A blow from {foe} whistles past. {hero} answers with {damage} damage, which closes the discussion.",
    ),
    "reinforced": (
        "A spare hero is a useful thing: {hero} joins in, and down goes {foe}.",
        "With a free hand in round {round}, {hero} lends it, and {foe} is out.",
        "{hero} piles in to help, and it is more help than {foe} can stand.",
        "Left without a partner, {hero} cuts in on {foe}, who wakes up later.",
    ),
    "sweep": (
        "{hero} knocks out {count} of them personally, finishing with {foe}.",
        "A queue forms for {hero}, who fells {count}, {foe} last.",
        "{Foe} brings {hero}'s score to {count} knockouts.",
        "{hero} is buying in bulk: {count} down, ending with {foe}.",
        "By the time {foe} hits the ground, {hero} has felled {count}.",
        "{hero} stacks up {count} of them, with {foe} on top.",
    ),
    "no-reply": (
        "It is over before the other side can throw a punch: {hero} drops {foe} to end it.",
        "Not one blow comes back. {hero} closes the proceedings by flooring {foe}.",
        "The opposition never gets a turn, and {foe} is the last to find out, from {hero}.",
        "{hero} lays out {foe}, and that is that. Nobody has so much as swung at a hero.",
    ),
    "one-blow": (
        "{hero} needs to land just one blow on {foe}. It does {damage}.",
        "{Foe} is in perfect health until {hero} connects, for {damage}.",
        "One hit from {hero}, {damage} damage, and {foe} is studying the sky.",
        "The first blow to hurt {foe} is also the last: {damage}, from {hero}.",
        "{hero} keeps it short: one hit on {foe}, for {damage}.",
        "{Foe} turns out to have a glass jaw, or else {hero} hits very hard: {damage} in one.",
    ),
    "too-quick": (
        "{hero} strikes in the time {foe} takes to blink, and the blink becomes a long one.",
        "{Foe} is simply too slow: {hero} has won before the question is put.",
        "Twice as quick and not sorry, {hero} finishes {foe} in round {round}.",
        "{hero} is a blur. {Foe}, shortly afterwards, is a heap.",
    ),
    "slippery": (
        "{Foe} dodges {times}, but cannot dodge for ever: {hero} lands the one that counts.",
        "After slipping away {times}, {foe} runs out of luck and into {hero}.",
        "{Foe} ducks {times}. Then {hero} aims lower, and it is goodnight.",
        "{Foe} is missed {times} before {hero} delivers the knockout by hand.",
        "It is like punching soap: {foe} gets clear {times} before {hero} ends it.",
    ),
    "worn-down": (
        "{Foe} soaks up {blows}, and the last, from {hero}, is one too many.",
        "It is slow work, but hit number {count}, from {hero}, topples {foe}.",
        "{hero} has the honour of the last of the {blows} that fell {foe}.",
        "{Foe} comes down like an old chimney: {blows}, with {hero} giving the final tap.",
    ),
    "so-close": (
        "So close! {Foe}, the only foe still up, has just {points} left when {hero} falls.",
        "{hero} goes down with {foe} a mere {points} from defeat.",
        "Just {points} more would have done it. But {foe} stays up, and {hero} does not.",
        "{Foe} totters away with {points} to spare, over the fallen {hero}.",
    ),
    "nemesis": (
        "{Foe} is the worst possible match for {hero}, and proves it with a blow of {damage}.",
        "{Foe} might have been built to beat {hero}, and does, in round {round}.",
        "Any other foe, and who knows? But {foe} has the edge on {hero}, and uses it.",
        "{hero} has a soft spot, and {foe} lands on it.",
    ),
    "never-swung": (
        "No hero gets as far as a punch before {foe} floors {hero}.",
        "{hero} is still warming up when {foe} ends it. Not a blow goes the other way.",
        "The heroes' side of the fight is never heard: {foe} puts {hero} out first.",
        "{Foe} flattens {hero} in round {round}, with no punch thrown in reply.",
    ),
    "all-missed": (
        "Every heroic swing misses. {Foe} is more accurate, and {hero} is out.",
        "The air takes a terrible beating, but no foe is touched, and {foe} fells {hero}.",
        "Not one blow lands on the enemy before {foe} drops {hero}.",
        "The foes dodge everything, which is more than {hero} can say of {foe}.",
    ),
    "mown-down": (
        "{Foe} goes through {count} heroes, and {hero} is the last of them.",
        "There is no answer to {foe}, who fells {count} heroes, ending with {hero}.",
        "{hero} becomes knockout number {count} for {foe}.",
        "{Foe} bowls over {count} heroes like skittles, {hero} last.",
        "{Foe} is having a wonderful day: {count} heroes down, and {hero} the last.",
    ),
    "took-some": (
        "The other side is {foes} short by the time {foe} fells {hero}, but that is no prize.",
        "The enemy must carry off {foes}, but it ends with {foe} flooring {hero}.",
        "With {foes} down there is hope, until {foe} gets to {hero} in round {round}.",
        "The tally stands at {foes} down when {foe} adds {hero} to the other column.",
        "{hero} falls to {foe}, with {foes} down and the job not done.",
    ),
    "flattened": (
        "{hero} has not a scratch until round {round}, when {foe} delivers all of them at once.",
        "One blow of {damage} from {foe}, and {hero} will have to read about the rest.",
        "{Foe} connects with {hero} only once. Once does it.",
        "{hero} stops a blow of {damage} from {foe}, and then stops altogether.",
    ),
    "outlasted": (
        "{hero} stands up to {blows}, all but the last, which comes from {foe}.",
        "It takes {blows} to put {hero} down, and {foe} supplies the last.",
        "{hero} holds out until round {round}, when {foe} has the final word.",
        "Game to the end, {hero} falls to {foe} at hit number {count}.",
    ),
    "stalemate": (
        "Neither side can finish it, and after {rounds} the foes get away.",
        "After {rounds} nobody has won, and the foes slip off.",
    ),
}
PLAIN_POWERS = (
    '{hero}\'s secret: "{words}".',
    'Weapon of choice: "{words}".',
    'How is it done? "{words}", says {hero}.',
    '{hero} puts it down to "{words}".',
)
CRIES = (
    '"{words}" cries {hero}.',
    '{hero} has the last word: "{words}"',
    'Three streets away they hear {hero}: "{words}"',
    'Asked for a statement, {hero} gives the usual one: "{words}"',
    '"{words}" adds {hero}.',
)
COSTUMES = (
    'Witnesses describe {hero}: "{words}"',
    'The sketch artist\'s notes on {hero}: "{words}"',
    'Our fashion desk, on {hero}: "{words}"',
)
