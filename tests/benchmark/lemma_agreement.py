#!/usr/bin/env python3
"""lemma_agreement.py PROGRAM FOLDER DICTIONARY: how often a Hunspell dictionary gives a tagger's lemma.

FOLDER holds TEI novels, each with a tagger's NAME.conllu.xz. Every third novel is taken, and of those the tokens
that are letters alone.
"""

import lzma
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path


def forms_and_lemmas(lines: Iterable[str]) -> Iterator[tuple[str, str]]:
    for line in lines:
        cells = line.lower().split("\t")
        if len(cells) > 2 and cells[0].isdigit() and cells[1].isalpha():
            yield cells[1], cells[1] if cells[2] == "_" else cells[2]


def main() -> None:
    program, folder, dictionary = sys.argv[1:]
    tokens = agreeing = unchanged = 0
    with tempfile.TemporaryDirectory() as scratch:
        texts, out = Path(scratch, "texts"), Path(scratch, "out")
        texts.mkdir()
        novels = sorted(Path(folder).resolve().glob("*.xml"))[1::3]
        for novel in novels:
            (texts / novel.name).symlink_to(novel)
        subprocess.run([program, "annotate", texts, "--with", "hunspell", "--model", dictionary, "-o", out],
                       env=os.environ | {"XDG_DATA_HOME": scratch}, check=True)
        for novel in novels:
            # A dictionary sees no context, so the two need not be aligned.
            ours = dict(forms_and_lemmas((out / f"{novel.stem}.conllu").read_text("utf-8").splitlines()))
            with lzma.open(novel.with_suffix(".conllu.xz"), "rt", encoding="utf-8") as theirs:
                for form, lemma in forms_and_lemmas(theirs):
                    tokens += 1
                    agreeing += ours.get(form, form) == lemma
                    unchanged += form == lemma
    shares = f"{agreeing / tokens:.1%} agree; the forms alone, {unchanged / tokens:.1%}"
    print(f"{len(novels)} novels, {tokens} tokens: {shares}")


if __name__ == "__main__":
    main()
