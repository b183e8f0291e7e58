"""Parsing a trace's JSON, with a clear error for each way in which that can fail."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

from croquet_sim.common.errors import FileError, error_message
from croquet_sim.common.files import read_text
from croquet_sim.common.node import NewerFormatError, Node

FORMAT = 3
MAX_BYTES = 64_000_000
MAX_VALUES = 2_000_000  # keys included: some 13,000 strokes. With the text, it keeps parsing within 1 GB


def read_document(path: Path) -> dict[str, Any]:
    """Return the parsed JSON, having checked that it is a trace in a format that this version reads."""
    document = parse_json(read_text(path, MAX_BYTES), path)
    if not isinstance(document, dict) or "format" not in document:
        raise FileError(path, error_message("trace.no-format"))
    version = Node(str(document["format"])[:40], str(path), None, "format").integer(1)
    if version > FORMAT:
        raise NewerFormatError(path, error_message("file.newer", version=version, newest=FORMAT))
    if "games" not in document:
        raise FileError(path, error_message("trace.no-games"))
    return document


def parse_json(text: str, path: Path | str) -> object:
    """Return what the text holds. Errors name `path` as its source."""

    def once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
        entries = dict(pairs)
        if len(entries) < len(pairs):
            twice = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise FileError(path, error_message("trace.key-twice", key=repr(twice[:40])))
        return entries

    if not text.strip():
        raise FileError(path, error_message("file.empty"))
    if sum(map(text.count, ",:[{")) > MAX_VALUES:
        raise FileError(path, error_message("trace.too-many", most=MAX_VALUES))
    try:
        return json.loads(text, object_pairs_hook=once_each)
    except json.JSONDecodeError as error:
        raise _syntax_error(error, path) from None
    except RecursionError:
        raise FileError(path, error_message("trace.too-deep")) from None
    except FileError:
        raise
    except ValueError:
        raise FileError(path, error_message("value.long-number")) from None


def _syntax_error(error: json.JSONDecodeError, path: Path | str) -> FileError:
    text = error.doc.strip()
    if error.doc.startswith(("//", "/*", "#"), error.pos) and '"games"' in text:
        return FileError(path, error_message("trace.comment"), error.lineno)
    if not text.startswith("{"):
        return FileError(path, error_message("trace.scenario" if "balls:" in text else "trace.not-json"))
    if text.count("{") > text.count("}") and "\n" not in error.doc[error.pos :].rstrip():
        return FileError(path, error_message("trace.cut-off"), error.lineno)
    cause = error_message("trace.syntax", problem=error.msg.lower())
    around = error.doc[max(error.pos - 2, 0) : error.pos + 2]
    if "escape" in error.msg:
        cause = error_message("trace.backslash")
    elif pasted := set(error.doc[error.pos : error.pos + 1]) & set("“”„«»‘’'–—−\u00a0"):
        cause = error_message("trace.pasted", code=ord(*pasted))
    elif "trailing comma" in error.msg or (
        error.doc.startswith(("}", "]"), error.pos) and error.doc[: error.pos].rstrip().endswith(",")
    ):
        cause = error_message("trace.last-comma")
    elif re.search(r"\d,\d", around):
        cause = error_message("trace.decimal-comma")
    return FileError(path, cause, error.lineno, error_message("place.column", n=error.colno))
