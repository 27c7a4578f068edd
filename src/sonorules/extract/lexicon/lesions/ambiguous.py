"""Notice a reference that only understanding can resolve: "the deeper one", 较浅者."""

from itertools import takewhile

from sonorules.extract.lexicon.lesions.topic import Topic
from sonorules.extract.lexicon.sentences.sections import Sentence
from sonorules.extract.lexicon.token import Token, at

_CLEAR = frozenset(["side", "position", "size", "reference", "status", "stated"])


def unclear_reference(topic: Topic, sentence: Sentence) -> list[Token]:
    """The subject of the sentence, if it picks one of several things by words that the reader can't weigh."""
    subject = list(takewhile(lambda t: t.role not in {"verb", "comma", "colon"}, sentence.tokens[:12]))
    head = next((t for t in subject if t.role in {"noun", "which"} or t.name in {"one", "one_of"}), None)
    if head is None or (head.role == "noun" and head.value) or topic.section != "findings":
        return []
    if any(token.role in _CLEAR and token.name != "one_of" for token in subject):
        return []
    modified = at(subject, subject.index(head) + 1).role in {"prep", "with", "no", "relation"}
    if head.role == "noun" and head.start - subject[0].end < 2 and not modified:
        return []  # "The nodule is ..."
    measured = [mention for mention in topic.mentions[-12:] if mention.size or mention.prior]
    together = [mention for mention in measured if mention.sentence >= measured[-1].sentence - topic.chinese]
    several = len(together) > 1 and sum(mention.kind != "organ" or mention.site == "node" for mention in together) > 1
    return [Token("unknown", "", subject[0].start, subject[-1].end)] if several else []
