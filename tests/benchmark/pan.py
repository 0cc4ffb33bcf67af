#!/usr/bin/python3
"""Scores `stylomap attribute` on PAN's cross-domain attribution problems, by PAN's macro-F1.

Usage: tests/benchmark/pan.py PROGRAM FOLDER [OPTION ...]
FOLDER holds problem00001 and so on, as PAN gives them out. With --closed-set the nearest author counts, else only an
attributed one.
"""

import csv
import json
import statistics
import subprocess
import sys
from pathlib import Path

NOBODY = "<UNK>"


def macro_f1(pairs: list[tuple[str, str]]) -> float:
    """Of true and given authors, over the true ones that are candidates."""
    authors = {true for true, _ in pairs} - {NOBODY}
    return statistics.mean(
        2 * pairs.count((author, author)) / sum((true == author) + (given == author) for true, given in pairs)
        for author in authors
    )


def score(program: str, problem: Path, options: list[str]) -> float:
    command = [program, "attribute", str(problem), "--authors", "folder", "--disputed", str(problem / "unknown")]
    output = subprocess.run(command + options, check=True, capture_output=True, text=True).stdout
    column = "nearest" if "--closed-set" in options else "author"
    given = {row["text"] + ".txt": row[column] or NOBODY for row in csv.DictReader(output.splitlines())}
    truth = json.loads((problem / "ground-truth.json").read_text())["ground_truth"]
    return macro_f1([(text["true-author"], given[text["unknown-text"]]) for text in truth])


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    problems = sorted(Path(sys.argv[2]).glob("problem*"))
    print(f"{statistics.mean(score(sys.argv[1], problem, sys.argv[3:]) for problem in problems):.3f}")


if __name__ == "__main__":
    main()
