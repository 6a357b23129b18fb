import argparse
import gc
from pathlib import Path

from cards.words import lexicon
from tools.lexicon.merge import lexicon_text
from tools.lexicon.readers import SCOWL, BadList, has_scowl
from tools.lexicon.wordnet import WORDNET, has_wordnet


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lexicon", description="Rebuild the lexicon.")
    parser.add_argument("--scowl", type=Path, default=SCOWL, help="SCOWL's word lists (%(default)s)")
    parser.add_argument("--wordnet", type=Path, default=WORDNET, help="WordNet's database (%(default)s)")
    parser.add_argument("--out", type=Path, default=lexicon.PATH, help="where to write (default: in the package)")
    options = parser.parse_args()
    if not (has_scowl(options.scowl) and has_wordnet(options.wordnet)):
        parser.error("SCOWL or WordNet is missing. On Debian: apt-get install scowl wordnet-base")
    gc.disable()  # all that is made is kept, so looking for garbage only costs time
    try:
        text = lexicon_text(options.scowl, options.wordnet)
    except BadList as fault:
        parser.error(str(fault))
    lexicon.pack(options.out, text)
    print(f"Wrote {len(text.splitlines()):,} entries to {options.out}")


if __name__ == "__main__":
    main()
