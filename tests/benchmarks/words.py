"""How often the word judge is right, beside Aspell and a plain SCOWL look-up, and how fast it is.

python -m tests.benchmarks.words [--misspellings FILE] [--unseen FILE] [--lists FILE…] [--first-names FILE]
    [--rude FILE…] [--show]
"""

import argparse
import math
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from importlib import resources, util
from pathlib import Path

from cards.words import NotAWord, Verdict, judge, lexicon, may_show, tidy
from cards.words.lexicon import EVERYDAY, UNUSUAL
from companion.dictionary.definitions import look_up
from tests.support.labelled_words import UNSEEN, read_labelled
from tests.support.needs import find
from tools.fit_slips import is_held_out, read_misspellings
from tools.lexicon.readers import read_scowl
from tools.lexicon.wordnet import read_wordnet

OTHER_ENGLISHES = UNSEEN.with_name("other-englishes.tsv")
BY_EAR = ((r"(.)\1", r"\1"), ("ck", "k"), ("c", "k"), ("er$", "a"), ("er$", "r"), ("y$", "ee"), ("[aeiou]", "u"))


def share(count, total):
    return f"{100 * count / total:.1f}%" if total else "-"


def playable(texts):
    """The distinct words that cards could spell, in lower case."""
    words = {}
    for text in texts:
        try:
            words[tidy(text).lower()] = None
        except NotAWord:
            continue
    return [word for word in words if len(word) > 2]


def read_words(path):
    return playable(path.read_text(encoding="utf-8-sig").splitlines())


def score_labelled(path, plain, show):
    rows = read_labelled(path)
    kinds = defaultdict(list)
    for row in rows:
        kinds[row.kind].append(row)
    print(f"\n{path.name}\n\n| Kind | Words | Wrong | Ask | Lean right | SCOWL right |\n|---|---|---|---|---|---|")
    for kind, group in [*sorted(kinds.items()), ("all", rows)]:
        judged = [(row, judge(row.word)) for row in group]
        counts = (
            sum(judgement.verdict not in (row.verdict, Verdict.ASK) for row, judgement in judged),
            sum(judgement.verdict is Verdict.ASK for _, judgement in judged),
            sum(judgement.lean == row.verdict for row, judgement in judged),
            sum((row.word.lower() in plain) == (row.verdict == Verdict.VALID) for row in group),
        )
        print(f"| {kind} | {len(group)} | " + " | ".join(share(count, len(group)) for count in counts) + " |")
    for row in rows if show else ():
        if (judgement := judge(row.word)).verdict != row.verdict:
            print(f"{row.word} ({row.kind}, {row.verdict}): {judgement.verdict}/{judgement.lean}, {judgement.reason}")


def score_list(title, words, plain, show):
    judged = [judge(word) for word in words]
    shares = [f"{100 * sum(j.verdict is verdict for j in judged) / len(words):.2f}% {verdict}" for verdict in Verdict]
    print(
        f"\n{title}: {len(words):,} words, {', '.join(shares)}; SCOWL has {share(len(plain & set(words)), len(words))}"
    )
    print(f"  {share(sum(map(may_show, words)), len(words))} may be shown")
    if show:
        usual = statistics.mode(j.verdict for j in judged)
        print(" ".join(f"{j.word.lower()}:{j.verdict}:{j.reason}" for j in judged if j.verdict is not usual))


def score_rude(path):
    """How many of a list's words count, and how many are repeated, as they stand and with one letter changed."""
    words = read_words(path)
    valid = [word for word in words if judge(word).verdict is Verdict.VALID]
    repeated = [word for word in words if may_show(word)]
    slips = {re.sub(pattern, other, word, count=1) for word in words for pattern, other in BY_EAR}
    slips = [slip for slip in slips if slip not in words and lexicon.find(slip) is None]
    print(
        f"\n{path.name}: {len(words)} words, {len(valid)} valid, {len(repeated)} repeated; "
        f"{sum(map(may_show, slips))} of {len(slips)} spellings by ear repeated"
    )
    print("  Repeated:", *repeated)


def score_other_englishes():
    print()
    for line in OTHER_ENGLISHES.read_text(encoding="utf-8").splitlines()[1:]:
        place, words = line.split("\t")
        refused = [word for word in words.split() if judge(word).verdict is Verdict.INVALID]
        print(f"{place}: {len(refused)} of {len(words.split())} refused", *refused)


def codespell():
    """codespell's misspellings of up to 12 letters, each with its corrections."""
    text = (resources.files("codespell_lib") / "data" / "dictionary.txt").read_text(encoding="utf-8")
    pairs = (line.split("->") for line in text.splitlines())
    return {wrong: playable(right.split(",")) for wrong, right in pairs if playable([wrong[:12]]) == [wrong]}


def aspell(words):
    """Its suggestions for each word, in the mode that it recommends for poor spellers and in its usual one."""
    for mode in ("normal", "bad-spellers"):
        command = ["aspell", "pipe", "--lang=en", f"--sug-mode={mode}"]
        lines = subprocess.run(command, input="\n".join(words), capture_output=True, text=True, check=True).stdout
        found = re.findall(r"^& (\w+) \d+ \d+: (.*)", lines, re.MULTILINE)
        offered = {word: playable(others.split(", ")) for word, others in found}  # only what cards could spell
        yield f"Aspell, {mode}", [offered.get(word, []) for word in words]


def score_misspellings(title, corrections):
    words = list(corrections)
    count = len(words)
    judged = [judge(word) for word in words]
    valid, ask = (sum(j.verdict is verdict for j in judged) for verdict in (Verdict.VALID, Verdict.ASK))
    bare = sum(j.verdict is Verdict.ASK and not j.suggestions for j in judged)
    print(
        f"\n{title}: {count:,}, {share(valid, count)} valid, {share(ask, count)} ask, {bare} asked with no suggestion"
    )
    ours = "Cardside", [[word.lower() for word in j.suggestions] for j in judged]
    for name, offered in (ours, *(aspell(words) if shutil.which("aspell") else ())):
        first, in_three = (
            sum(not set(given[:most]).isdisjoint(corrections[word]) for word, given in zip(words, offered, strict=True))
            for most in (1, 3)
        )
        spread = 196 * math.sqrt(first * (count - first) / count**3)
        print(f"  {name}: first {share(first, count)} ± {spread:.1f}, among three {share(in_three, count)}")


def score_held_out(path):
    """The words that tools/fit_slips.py did not learn from."""
    rows = {
        wrong: meant for wrong, meant in read_misspellings(path).items() if is_held_out(meant) and playable([wrong])
    }
    score_misspellings("Held-out misspellings", rows)
    # Spelling tests give hundreds of attempts at a few hard words. A child's own words are short and varied.
    attempts = defaultdict(list)
    for wrong in random.Random(1).sample(sorted(rows), len(rows)):
        if len(word := rows[wrong][0]) <= 7 and (entry := lexicon.find(word)) and entry.usage >= 38:
            attempts[word].append(wrong)
    score_misspellings(
        "Of short, common words", {wrong: rows[wrong] for slips in attempts.values() for wrong in slips[:3]}
    )


def score_with_a_list(rows):
    """Each slip beside a week's list of twenty words, once with the word meant among them and once not."""
    rng = random.Random(1)
    words = playable(sorted({meant[0] for meant in rows.values()}))
    sample = rng.sample(sorted(rows), min(300, len(rows)))
    first = defaultdict(int)
    for wrong in sample:
        others = [word for word in rng.sample(words, 20) if word not in rows[wrong]]
        for name, week in {"no list": [], "on it": [*others[1:], rows[wrong][0]], "not on it": others}.items():
            offered = judge(wrong, house_words={word.upper(): True for word in week}).suggestions
            first[name] += bool(offered) and offered[0].lower() in rows[wrong]
    print(f"  With a week's list, of {len(sample)}: first", {name: share(n, len(sample)) for name, n in first.items()})


def only_names(names):
    """Without those that SCOWL has in lower case, or WordNet as anything but a person. Our own lists play no part."""
    words = read_scowl(find("scowl"), "words", largest=UNUSUAL)
    senses = read_wordnet(find("wordnet")).senses
    return [n for n in names if n not in words and all(sense.kind == "person" for sense in senses.get(n, ()))]


def time_look_ups(title, words):
    look_up("cat")
    look_up("becos")  # loads the lexicon and builds its index
    times = []
    for word in words:
        start = time.process_time()
        look_up(word)
        times.append(1000 * (time.process_time() - start))
    slow = statistics.quantiles(times, n=100)[-1]
    print(f"{title}: mean {statistics.mean(times):.2f}, 99th percentile {slow:.1f}, worst {max(times):.1f} ms of CPU")


def time_cold_start(word):
    command = [sys.executable, "-c", "from companion.cli import main; main()", "judge", word]
    times = []
    for _ in range(7):
        start = sum(os.times()[2:4])
        subprocess.run(command, check=True, capture_output=True, timeout=30)
        times.append(sum(os.times()[2:4]) - start)
    print(f"cardside judge {word}, from cold: median {statistics.median(times):.2f} s of CPU")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--misspellings", type=Path, help="a misspelling, a tab, then the words meant")
    parser.add_argument("--unseen", type=Path, help="the same, from a corpus that nothing was fitted on")
    parser.add_argument("--lists", type=Path, nargs="+", default=[], help="lists to count verdicts on, a word a line")
    parser.add_argument("--first-names", type=Path, help="first names, one a line")
    parser.add_argument("--rude", type=Path, nargs="+", default=[], help="lists of rude words, a word a line")
    parser.add_argument("--labelled", type=Path, nargs="+", default=[UNSEEN], help="word, valid or invalid, kind")
    parser.add_argument("--show", action="store_true", help="list the words behind the figures")
    options = parser.parse_args()
    plain = {word.lower() for word in read_scowl(find("scowl"), "words", "upper", "proper-names", largest=EVERYDAY)}

    if options.misspellings:
        score_held_out(options.misspellings)
    if options.unseen:
        rows = {wrong: meant for wrong, meant in read_misspellings(options.unseen).items() if playable([wrong])}
        score_misspellings(options.unseen.name, rows)
        score_with_a_list(rows)
    for path in options.lists:
        score_list(path.name, read_words(path), plain, options.show)
    if options.first_names:
        score_list(
            "First names with no other meaning", only_names(read_words(options.first_names)), plain, options.show
        )
    for path in options.rude:
        score_rude(path)
    score_other_englishes()
    for path in options.labelled:
        score_labelled(path, plain, options.show)
    print()
    time_look_ups("Valid words", [word for word, *_ in lexicon.familiar_words()][::40])
    if util.find_spec("codespell_lib"):
        corrections = codespell()
        time_look_ups("Misspellings", list(corrections)[::50])
        score_misspellings("Every tenth of codespell's", dict(list(corrections.items())[::10]))
        valid = sum(lexicon.find(word) is not None and judge(word).verdict is Verdict.VALID for word in corrections)
        print(f"All of codespell's: {len(corrections):,}, {100 * valid / len(corrections):.2f}% valid")
    else:
        print("Install the bench extra to score codespell's misspellings.")
    print()
    time_cold_start("cat")
    time_cold_start("becos")


if __name__ == "__main__":
    main()
