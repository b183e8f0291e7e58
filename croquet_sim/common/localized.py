"""Text that a file holds in one language or several."""

from dataclasses import dataclass

from cardgame.spelling import language_keys
from croquet_sim.common.node import Node, non_null
from croquet_sim.common.text import ENGLISH, LANGUAGES, Catalogue


@dataclass(frozen=True)
class LocalizedText:
    by_language: dict[str, str]

    def in_words(self, say: Catalogue) -> str:
        """Return the text in this language, or else in the first that there is."""
        return self.by_language.get(say.language) or next(iter(self.by_language.values()), "")


def read_localized(node: Node, longest: int) -> LocalizedText:
    """Read a text, or `{en: TEXT, ru: TEXT}`, as one line of at most `longest` characters."""
    is_one = not isinstance(node.value, dict)
    nodes = {ENGLISH: node} if is_one else non_null(node.fields((), language_keys(node.entries(), LANGUAGES)))
    texts = {}
    for language, each in nodes.items():
        texts[language] = "".join(filter(str.isprintable, " ".join(each.text().split())))
        if len(texts[language]) > longest:
            each.fail("drill.too-long", most=longest)
    return LocalizedText(texts)
