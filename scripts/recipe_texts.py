"""Prints the texts that users read in the given recipe folders as C++, for lupdate to extract."""

import json
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

TEXT_KEYS = {"cause", "help", "label", "message", "origin", "reason", "remedy", "words"}


def texts_in(value: object) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from texts_in(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in TEXT_KEYS and isinstance(item, str):
                yield item
            else:
                yield from texts_in(item)


def main(folders: list[str]) -> None:
    for folder in folders:
        for path in sorted(Path(folder).rglob("*.toml")):
            for text in texts_in(tomllib.loads(path.read_text(encoding="utf-8"))):
                print(f'QT_TRANSLATE_NOOP("Recipes", {json.dumps(text, ensure_ascii=False)});')


if __name__ == "__main__":
    main(sys.argv[1:])
