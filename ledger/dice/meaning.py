"""What a formula means, in words. Dice rollers disagree about `>` and `!`, so a result says how it was read."""

from events.dice import Formula, Pool


def meaning_of(formula: Formula) -> str:
    """The formula as sentences. It is empty for a plain sum such as 3d6+2, which every roller reads alike."""
    if all(_is_plain(pool) for pool in formula.pools):
        return ""
    sentences = [_sentence(pool, is_first=index == 0) for index, pool in enumerate(formula.pools)]
    if formula.constant:
        sentences.append(f"Then {'add' if formula.constant > 0 else 'subtract'} {abs(formula.constant)}.")
    return " ".join(sentences)


def _is_plain(pool: Pool) -> bool:
    return pool == Pool(pool.count, pool.sides, pool.subtracted)


def _sentence(pool: Pool, is_first: bool) -> str:
    steps = [f"{'Roll' if is_first else 'Then roll'} {pool.count}d{pool.sides}"]
    if pool.explodes:
        steps.append(f"roll one more d{pool.sides} for every {pool.sides}")
    if pool.keep_highest:
        steps.append(f"keep the highest {pool.keep_highest}")
    if pool.keep_lowest:
        steps.append(f"keep the lowest {pool.keep_lowest}")
    if pool.at_least is not None:
        steps.append(f"count the dice that show {pool.at_least}{' or more' if pool.at_least < pool.sides else ''}")
    result = "the sum" if pool.at_least is None else "that number"
    if pool.subtracted:
        steps.append(f"subtract {result}")
    elif not is_first:
        steps.append(f"add {result}")
    elif pool.at_least is None:
        steps.append("take the sum")
    return f"{', '.join(steps[:-1])}, and {steps[-1]}."
