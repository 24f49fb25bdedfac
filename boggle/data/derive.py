#!/usr/bin/env python3
"""Rebuilds words.txt, the built-in list, and folded.txt. NOTICE.md explains the method.

Needs Debian's `scowl` package, and `npm` to fetch the two block lists.
"""
import json
import re
import subprocess
import tarfile
import tempfile
import unicodedata
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
SIZES = (10, 20, 35, 40, 50, 55, 60)
HERE = Path(__file__).resolve().parent
ENDINGS = ("s", "es", "ed", "ing", "er", "ers", "est")


def scowl_entries() -> set[str]:
    files = (SCOWL / f"{kind}-words.{size}" for kind in ("english", "american") for size in SIZES)
    return {entry for file in files for entry in file.read_text(encoding="utf-8").split()}


def without_accents(entry: str) -> str:
    return "".join(part for part in unicodedata.normalize("NFD", entry) if not unicodedata.combining(part))


def npm_file(package: str, name: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True, capture_output=True)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            file = archive.extractfile(f"package/{name}")
            assert file, f"{package} has no {name}"
            return file.read().decode()


def published_block_list() -> set[str]:
    naughty = json.loads(npm_file("naughty-words@1.2.0", "en.json"))
    likely_profane = re.findall(r"^  ([a-z]+): 2,?$", npm_file("cuss@2.2.0", "index.js"), re.M)
    return {*naughty, *likely_profane}


def inflections(word: str) -> set[str]:
    doubled, without_e, with_i = word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word)
    stems = (word, doubled, without_e, with_i)
    return {word, word + "s"} | {stem + ending for stem in stems for ending in ENDINGS[1:]}


def adjustments(sign: str) -> set[str]:
    lines = (HERE / "adjustments.txt").read_text().splitlines()
    return {word for line in lines if line.startswith(sign) for word in line.split()[1:]}


def main() -> None:
    entries, kept = scowl_entries(), adjustments("+")
    words = {word for word in map(without_accents, entries) if re.fullmatch("[a-z]+", word)}
    roots = (published_block_list() - kept | adjustments("-")) & words
    blocked = {form for root in roots for form in inflections(root)} - kept
    for name, chosen in (("words.txt", words - blocked), ("folded.txt", words - blocked - entries)):
        (HERE / name).write_text("".join(word + "\n" for word in sorted(chosen)))
    print(f"{len(words - blocked)} words, after leaving out {len(words & blocked)}")


if __name__ == "__main__":
    main()
