"""The protocol: JSON objects with a `type`, over a WebSocket with no compression.

From a guest:
    hello                 the code, its token and name, the game's id, and the length and digest of its log
    move, aim, ask        with the version that they are for; a guest cannot name a seat
    ready, answer         to the terms; to a proposal
    seen, leave           it has the result; it is leaving by choice

From the host:
    welcome, turned-away  the seat and the game's id, or the reason
    room                  the terms, who has each seat, who is away, and any proposal
    entry                 one place of the seat's log: the terms, a stroke, or a card move as the seat saw it
    state                 the version, how many entries count, and the rest of the seat's view
    aim, refused, notice  another's aim; why a message was refused; news

Any change raises `PROTOCOL`. `hello`, `welcome` and `turned-away` must always carry that number, so that any
two releases can say who should upgrade. A malformed or stale message is refused, and the game goes on.

Each game of an evening is a new host on the same port, with the same code and its own id. A guest who calls
with the last game's id is turned away as `moved_on`, and joins afresh.
"""

import hashlib
import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from cardgame.spelling import language_keys
from croquet_sim.common.errors import FileError
from croquet_sim.common.localized import LocalizedText
from croquet_sim.common.node import Node
from croquet_sim.common.text import ENGLISH, LANGUAGES, Catalogue, Phrase, Words
from croquet_sim.croquet.files.intent import AIM_KEYS, intent_data, intent_from
from croquet_sim.croquet.files.trace_json import parse_json
from croquet_sim.referee.intent import Intent

PROTOCOL = 2
MOST_FROM_GUEST = 8_192  # bytes in a message
MOST_FROM_HOST = 4_000_000
MOST_A_SECOND = 60  # messages from a guest, on average
MOST_AT_ONCE = 120  # of those, in a burst
MOST_ENTRIES = 50_000  # in a match's log
MOST_IN_LOG = 64_000_000  # characters
LARGEST_NUMBER = 2**63 - 1
SOURCE = "message"  # stands for the file's name in an error
_LONGEST_WORDS = 400  # characters


def aim_data(intent: Intent) -> dict[str, object]:
    """Return an aim that is being made, as the others see it. Until it has a direction its speed is 0."""
    return {key: value for key, value in intent_data(intent).items() if key in AIM_KEYS and value}


def read_aim(node: Node) -> Intent:
    return intent_from(node.fields((), AIM_KEYS))


class Message(NamedTuple):
    type: str
    data: dict[str, Any]  # the rest, still unchecked

    def fields(self, required: Iterable[str] = (), optional: Iterable[str] = ()) -> dict[str, Node]:
        return Node.of(self.data, SOURCE, self.type).fields(required, optional)

    def field(self, key: str) -> Node:
        """Return one field, whatever else the message has."""
        return Node.of(self.data.get(key), SOURCE, f"{self.type}.{key}")


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def message(kind: str, /, **data: object) -> str:
    return compact({"type": kind, **data})


def entry_message(index: int, entry: str) -> str:
    """Return the message that puts an entry, which is JSON already, at this place in the log."""
    return f'{{"type":"entry","index":{index},"data":{entry}}}'


def read_message(received: str | bytes, types: Iterable[str]) -> Message:
    """Return a message of one of these types. Raise `FileError` for anything else."""
    data = parse_json(received, SOURCE) if isinstance(received, str) else None
    if not isinstance(data, dict):
        raise FileError(SOURCE, Phrase("net.bad.not_a_message"))
    return Message(Node.of(data.pop("type", None), SOURCE, "type").choice(types), data)


def digest(texts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(texts).encode(errors="replace")).hexdigest()


def words_data(words: Words) -> dict[str, str]:
    return {language: Catalogue(language).words(words)[:_LONGEST_WORDS] for language in LANGUAGES}


def read_words(node: Node) -> LocalizedText:
    """Return words in the sender's languages. They are shown as they are, and never read as a template."""
    fields = node.fields((ENGLISH,), language_keys(node.entries(), ()))
    texts = {language: each.text()[:_LONGEST_WORDS] for language, each in fields.items()}
    return LocalizedText(
        {language: "".join(filter(str.isprintable, text)) for language, text in texts.items()}
    )
