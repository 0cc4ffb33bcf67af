#!/usr/bin/python3
"""Times Stylomap beside its peers in one run, and prints a Markdown table.

Usage: tests/benchmark/benchmark.py [SECTION ...]
It needs ./run-tests to have built the programs, Debian's python3-sklearn and xvfb, and the real novels.
It exits with 1 if a figure misses its target.
"""

import math
import shutil
import statistics
import sys
import tempfile
from functools import cached_property
from pathlib import Path
from typing import Callable

import peers
from harness import CORES, CORPORA, ENGLISH, Harness
from short_texts import Shape

CLASSIFIERS = (
    "svm delta cosine-delta eder-delta argamon-delta simple entropy minmax manhattan euclidean cosine canberra "
    "knn nsc rda naive-bayes"
).split()
FEW, FEW_AUTHORS, MANY, MOST = Shape(250, 500, 5), Shape(1500, 150, 3), Shape(2500, 500, 50), Shape(10_000, 200, 100)


class Benchmark(Harness):
    @cached_property
    def sklearn(self) -> float:
        seconds = peers.sklearn_grid_seconds(Path(ENGLISH)) / CORES
        self.report(f"scikit-learn's English grid, credited with {CORES} cores", seconds, "s")
        return seconds

    def grid(self) -> None:
        peer = self.sklearn
        ours = self.time("grid", ENGLISH, "--protocol", "leave-one-out", runs=7)
        self.report("English leave-one-out grid", ours.seconds, "s")
        self.report("… beside scikit-learn", peer / ours.seconds, "×", least=700)
        self.report("… its memory", ours.megabytes, "MB", most=500)
        single = self.time("grid", ENGLISH, "--protocol", "leave-one-out", "--threads", "1", runs=3)
        self.report(f"… gain from {CORES} cores over one", single.seconds / ours.seconds, "×")
        stratified = self.time("grid", ENGLISH, runs=7)
        self.report("English stratified grid", stratified.seconds, "s", most=ours.seconds)
        words = self.time("grid", ENGLISH, "--experiment", "words")
        self.report("`grid --experiment words`: 196 rows", words.seconds, "s", most=6)
        inside = self.probe("engine", ENGLISH)
        self.report("Beside libsvm alone on precomputed kernels", inside["libsvm"] / ours.seconds, "×", least=10)
        self.report("Dot-product kernel, of the peak for unfused arithmetic", inside["kernel"], "%")
        delta = self.time("grid", ENGLISH, "--protocol", "leave-one-out", "--classifier", "delta", runs=5)
        numpy = peers.numpy_delta_grid_seconds(Path(ENGLISH)) / CORES
        self.report("Delta grid beside NumPy with its loading", numpy / delta.seconds, "×", least=3)

    def composition(self) -> None:
        ordinary = self.time("grid", ENGLISH, runs=7).seconds
        for size in ("5000", "full"):
            rows = self.time("grid", ENGLISH, "--author-counts", "2-10:1", "--samples", size, runs=7).seconds
            self.report(f"Nine rows of candidates at size {size}, in ordinary grids", rows / ordinary, "×", most=2)
        novels = self.made_up(25, 4, 100_000)
        names = sorted(path.stem for path in Path(novels).glob("*.txt"))
        lines = [f"{name},{1800 + 37 * index % 100},g{index % 3},p{index % 5 % 2}" for index, name in enumerate(names)]
        (Path(novels) / "metadata.csv").write_text("\n".join(["filename,year,genre,perspective", *lines]))
        effects = self.time("effects", novels, "--by", "year,genre,perspective", runs=5)
        self.report("Effects with intervals on 100 novels, with loading", effects.seconds, "s", most=1)

    def settings(self) -> None:
        hungarian = CORPORA / "eltec-hun"
        output = str(self.scratch / "hungarian.stylomap")
        ours = self.time("study", str(hungarian), "--protocol", "leave-one-out", "-o", output)
        self.report("All 18 settings on Hungarian", ours.seconds, "s")
        peer = 18 * peers.sklearn_grid_seconds(hungarian) / CORES
        self.report("… beside 18 scikit-learn grids", peer / ours.seconds, "×", least=150)

    def classifiers(self) -> None:
        for name in CLASSIFIERS:
            ratio = self.sklearn / self.time("grid", ENGLISH, "--classifier", name).seconds
            slow = name in ("nsc", "rda")
            self.report(f"`{name}`, stratified, beside scikit-learn", ratio, "×", least=10 if slow else 50)

    def large(self) -> None:
        many = self.time("grid", self.made_up(100, 3, 20_000))
        self.report("300 texts by 100 authors, stratified", many.seconds, "s", most=60)
        novels = self.made_up(100, 10, 100_000)
        loading = self.time("corpus", novels)
        self.report("Loading 1,000 novels (100 million words)", loading.seconds, "s", most=20)
        self.report("… its memory", loading.megabytes, "MB", most=2000)
        for name, folder in (("text", novels), ("TEI", ENGLISH)):
            size = sum(file.stat().st_size for file in Path(folder).iterdir() if file.suffix in (".txt", ".xml"))
            self.report(f"Import of {name}", size / 1e6 / self.time("corpus", folder).seconds, "MB/s", least=50)
        tenth = self.time("grid", self.made_up(10, 3, 100_000))
        whole = self.time("grid", self.made_up(10, 3, 1_000_000))
        self.report("Ten times the words: time", whole.seconds / tenth.seconds, "×", most=12)
        self.report("Ten times the words: memory", whole.megabytes / tenth.megabytes, "×", most=12)
        shutil.rmtree(novels)

    def short(self) -> None:
        for shape, target in ((FEW, 4), (FEW_AUTHORS, 30), (MANY, 45), (MOST, 480)):
            ours = self.time("grid", self.cut(shape))
            self.report(f"Grid of {shape}: {len(ours.accuracies())} cells", ours.seconds, "s", most=target)
            self.report("… its memory", ours.megabytes, "MB", most=1500)
            if ours.seconds > 10:
                self.report("… its worst estimate from the first tenth on", ours.worst_estimate(), "× off", most=2)
        draws = 4
        ours = self.time("grid", self.cut(MANY), "--samples", "full", "--iterations", str(draws))
        peer = peers.sklearn_draw_seconds(Path(self.cut(MANY))) / CORES
        self.report(f"scikit-learn's draw of 20 columns on {MANY}, credited with {CORES} cores", peer, "s")
        self.report("… ours beside it", peer * draws / ours.seconds, "×", least=150)

    def precision(self) -> None:
        some = ("--samples", "full", "--mff", "500,1000,2000")
        for shape, options in ((FEW, ()), (FEW_AUTHORS, ()), (MANY, some), (MOST, some)):
            grid = ("grid", self.cut(shape), *options)
            usual = self.time(*grid).accuracies()
            more = self.time(*grid, "--iterations", "100", "--seed", "2").accuracies()
            spread = 100 * math.sqrt(statistics.fmean((usual[key] - more[key]) ** 2 for key in usual))
            error = math.hypot(0.5, 50 / math.sqrt(shape.texts * 100))  # both have a sampling error
            what = f"{shape}, beside 100 other iterations: root mean square gap of {len(usual)} cells"
            self.report(what, spread, "points", most=round(error, 2))

    def explore(self) -> None:
        for name in ("pca", "mds"):
            self.report(f"`{name}`, {MANY}", self.time(name, self.cut(MANY), runs=5).seconds, "s", most=0.5)
            self.report(f"`{name}`, {MOST}", self.time(name, self.cut(MOST)).seconds, "s", most=5)
        for name, target in (("consensus", 14), ("frequencies", 5)):
            ours = self.time(name, self.cut(MOST))
            self.report(f"`{name}`, {MOST}", ours.seconds, "s", most=target)
            self.report("… its memory", ours.megabytes, "MB", most=1000)
        for name, *options in (("tree",), ("zeta", "--first", "Hand000"), ("attribute", "--disputed", "Hand000_0")):
            self.report(f"`{name}`, {MOST}", self.time(name, self.cut(MOST), *options).seconds, "s")

    def verdicts(self) -> None:
        known = Path(self.made_up(50, 100, 1000, 0.5))
        disputed = self.scratch / "disputed"
        disputed.mkdir()
        for text in sorted(known.iterdir())[::2]:
            text.rename(disputed / text.name)
        many = self.time("attribute", str(known), "--disputed", str(disputed))
        self.report("Verdicts on 2,500 texts of 1,000 words, against 2,500 by 50 authors", many.seconds, "s", most=30)
        self.report("… its memory", many.megabytes, "MB", most=2000)

    def accuracy(self) -> None:
        corpora = [str(CORPORA / f"eltec-{name}") for name in ("eng", "fra", "hun", "ukr")]
        shares = self.probe("verdicts", "ridge", *corpora)
        least = {"500 words: first": 85, "2000 words: first": 96, "right of those": 88}
        least |= {"2000 words: attributed rightly": 47, "5000 words: attributed rightly": 66}
        for what, share in shares.items():
            floor = next((limit for part, limit in least.items() if part in what), 0)
            self.report(f"111 novels, {what}", share, "%", most=8 if "removed" in what else 0, least=floor)

    def commands(self) -> None:
        panel = ("--left", "eltec-hun/words/plain/1", "--right", "eltec-eng/words/plain/1")
        disputed = ("--disputed", "ENG18530_Dickens")
        verdict = self.time("attribute", ENGLISH, *disputed, runs=3)
        self.report("A verdict against 29 novels, with calibration", verdict.seconds, "s", most=2)
        tree = self.time("tree", self.made_up(100, 10, 3000), "--mff", "1000", runs=3)
        self.report("A tree of 1,000 texts", tree.seconds, "s", most=2)
        others = {
            "export": ("export",),
            "figure": ("figure", *panel, "-o", str(self.scratch / "figure.pdf")),
            "difference": ("difference", *panel),
            "overview": ("overview",),
            "cell": ("cell", ENGLISH, "--samples", "8000", "--mff", "300"),
            "attribute --show map": ("attribute", ENGLISH, *disputed, "--show", "map"),
            "attribute --show rolling": ("attribute", ENGLISH, *disputed, "--show", "rolling"),
            "zeta": ("zeta", ENGLISH, "--first", "Dickens, Charles"),
        }
        for name, arguments in others.items():
            self.report(f"`{name}`", self.time(*arguments).seconds, "s")
        for name in ("frequencies", "distances", "cluster", "consensus", "agreement", "network", "pca", "mds"):
            small, large = (self.time(name, corpus).seconds for corpus in (ENGLISH, self.made_up(100, 10, 3000)))
            self.report(f"`{name}`, English in {small:.2f} s; 1,000 texts", large, "s")

    def translation(self) -> None:
        source = self.scratch / "french"
        source.mkdir()
        for novel in sorted((CORPORA / "eltec-fra").glob("*.xml"))[:6]:
            shutil.copy(novel, source)
        plain = self.scratch / "french-plain"
        self.time("translate", str(source), "--to", "es", "--with", "command", "--command", "cat", "-o", str(plain))
        ours = self.time("translate", str(source), "--to", "es", "--with", "apertium", "-o", str(self.scratch / "es"))
        own = peers.apertium_seconds(sorted(plain.glob("*.txt")), CORES)
        self.report("Translating six novels, over Apertium alone on every core", ours.seconds / own, "×", most=1.1)

    def window(self) -> None:
        inside = self.probe("window", ENGLISH, self.made_up(10, 10, 5000))
        inside |= self.probe("many", self.cut(MOST))
        targets = {"First heatmap": 150, "Selector": 16, "First cells": 2000}
        targets |= dict.fromkeys(("Details", "Longest", "Slider"), 50)
        for what, milliseconds in inside.items():
            most = next((limit for start, limit in targets.items() if what.startswith(start)), 0)
            self.report(what, milliseconds, "ms", most=most)


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        bench = Benchmark(Path(scratch))
        sections: list[Callable[[], None]] = [
            bench.grid,
            bench.settings,
            bench.classifiers,
            bench.large,
            bench.short,
            bench.precision,
            bench.explore,
            bench.verdicts,
            bench.accuracy,
            bench.commands,
            bench.composition,
            bench.translation,
            bench.window,
        ]
        by_name = {section.__name__: section for section in sections}
        if not set(sys.argv[1:]) <= set(by_name):
            sys.exit("The sections are: " + ", ".join(by_name))
        print("| work | measured | target |\n|---|---|---|")
        for name in sys.argv[1:] or by_name:
            by_name[name]()
        return 1 if bench.misses else 0


if __name__ == "__main__":
    sys.exit(main())
