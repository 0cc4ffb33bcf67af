"""Annotate text files with spaCy: spacy_to_conllu.py MODEL [FILE.txt ...]

Writes FILE.conllu beside each file, and prints the label of tool and model.
Paragraphs are separated by empty lines.
"""

import sys
from pathlib import Path
from typing import Any, Iterator


def load(model: str) -> tuple[Any, str]:
    try:
        import spacy
    except ImportError:
        sys.exit(f"spaCy is not installed. To install it, run: {sys.executable} -m pip install spacy")
    try:
        # Names of people and places are not needed, and are the slowest part.
        nlp = spacy.load(model, exclude=["ner"])
    except OSError:
        sys.exit(f"The model is not installed. To install it, run: {sys.executable} -m spacy download {model}")
    meta = nlp.meta
    return nlp, f"spaCy {spacy.about.__version__}, {meta['lang']}_{meta['name']} {meta['version']}"


def conllu_lines(paragraph: Any) -> Iterator[str]:
    sentences = paragraph.sents if paragraph.has_annotation("SENT_START") else [paragraph]
    for sentence in sentences:
        tokens = [token for token in sentence if not token.is_space]
        numbers = {token.i: number for number, token in enumerate(tokens, 1)}
        for token in tokens:
            head = 0 if token.head.i == token.i else numbers.get(token.head.i, 0)
            columns = [
                str(numbers[token.i]),
                token.text,
                token.lemma_,
                token.pos_,
                token.tag_,
                str(token.morph),
                str(head) if token.dep_ else "",
                token.dep_.lower(),
                "",
                "" if token.whitespace_ or token.i == len(paragraph) - 1 else "SpaceAfter=No",
            ]
            yield "\t".join(column or "_" for column in columns) + "\n"
        yield "\n"


def main() -> None:
    nlp, label = load(sys.argv[1])
    for name in sys.argv[2:]:
        source = Path(name)
        paragraphs = source.read_text(encoding="utf-8").strip().split("\n\n")
        with source.with_suffix(".conllu").open("w", encoding="utf-8", newline="\n") as target:
            for paragraph in nlp.pipe(paragraphs, batch_size=64):
                target.writelines(conllu_lines(paragraph))
    print(label)


if __name__ == "__main__":
    main()
