"""Remove what CT, MRI, surgery or palpation showed."""

from itertools import pairwise, takewhile

from sonorules.extract.lexicon.sentences.sections import Sentence
from sonorules.extract.lexicon.sentences.selection import Selection
from sonorules.extract.lexicon.token import Token, at, last
from sonorules.extract.lexicon.vocabulary import Vocabulary

_FINDING = frozenset(["sign", "noun", "size", "stated", "status"])


def drop_other_modality(sentence: Sentence, elsewhere: bool, selection: Selection, vocabulary: Vocabulary) -> bool:
    """Remove what CT or MRI showed, and return whether the next sentence is still about that."""
    tokens = sentence.tokens
    echoes = any(token.name in vocabulary.echoes or token.name == "echogenicity" for token in tokens)
    sonographic = echoes or any(token.name == "ultrasound" for token in tokens)
    elsewhere = (elsewhere and not echoes) or (not sonographic and any(token.name == "density" for token in tokens))
    advised = "advice" in sentence.roles and "size" not in sentence.roles  # "MRI is advised."
    if elsewhere and "other_modality" not in sentence.names:
        selection.carried += [token for token in tokens if token.role == "size"]
    kept: list[Token] = []
    for i, token in enumerate(tokens):
        if token.name == "other_modality" and not (advised or _only_named(tokens, i)):
            start = next(
                (j for j in reversed(range(len(kept))) if kept[j].role in {"comma", "open", "but", "colon"}), -1
            )
            said = [t for t in kept[start + 1 :] if t.role in _FINDING]
            rest = tokens[i + 1 :]
            if not said and at(kept, start).role != "open":  # "CT showed", "MRI pelvis:"
                elsewhere = (
                    any(t.role in {"verb", "colon"} for t in rest)
                    or at(rest, 0).name == "a"
                    or at(rest, 0).role == "suggests"
                    or not kept
                    or len(tokens) < 8
                )
                said = list(takewhile(lambda t: t.name != "ultrasound", rest))  # 查体 is also a check-up.
                elsewhere = elsewhere and not any(t.name in vocabulary.echoes for t in said)
            elif _follows_a_preposition(tokens, i):  # "a 2 cm nodule on CT"
                if not sonographic and not any(t.role in _FINDING for t in rest):
                    del kept[start + 1 :]
                    selection.other_modality = True
                elif last(said).role == "size":
                    kept.remove(said[-1])
            continue
        elsewhere = elsewhere and token.name != "ultrasound"
        if not elsewhere or token.role == "patient":
            kept.append(token)
        elif token.role in _FINDING:
            selection.other_modality = True
    sentence.tokens = kept
    # In "a man whose CT showed a mass", it is named in passing.
    return elsewhere and not any((a.role, b.name) == ("but", "other_modality") for a, b in pairwise(tokens))


def _follows_a_preposition(tokens: list[Token], i: int) -> bool:
    """As in "on CT" and "on lumbar MRI"."""
    before = [
        t for t in tokens[max(i - 4, 0) : i] if t.role not in {"unknown", "site"} and t.name not in {"liver", "lung"}
    ]
    return last(before).role == "prep"


def _only_named(tokens: list[Token], i: int) -> bool:
    """As in "ultrasound and MRI showed", "matches the CT" and "MRI is suggested"."""
    if tokens[-1].role == "suggests" and len(tokens) - i <= 3:
        return True
    opens = i < 4 and all(token.role in {"prep", "unknown"} or token.name == "the" for token in tokens[:i])
    if opens and any(token.role == "size" for token in tokens):  # "On the CT it measured 5 cm."
        return False
    phrase = takewhile(
        lambda t: t.role not in _FINDING and t.role not in {"comma", "but"} and t.name != "shows",
        reversed(tokens[max(i - 6, 0) : i]),
    )
    return at(tokens, i - 1).name in {"the", "past", "from", "no"} or any(t.name == "ultrasound" for t in phrase)
