"""Decide which organs a text is about, or refuse it."""

from sonorules.errors import LanguageError, ReportError
from sonorules.extract.lexicon.token import Token
from sonorules.extract.lexicon.vocabulary import Vocabulary
from sonorules.features import Organ

_ORGANS: tuple[Organ, ...] = ("thyroid", "adnexa")
_CONTENT = ("sign", "noun", "size", "status", "system", "no")
_NO_CONTENT = "no thyroid or adnexal ultrasound content found"


def admit(
    tokens: list[Token], names: set[str], known: float, organ: Organ | None, vocabulary: Vocabulary
) -> list[Organ]:
    """`known` is the share of the words that the lexicon knows, and `organ` the caller's word."""
    foreign = sum(token.role == "foreign" for token in tokens) if "foreign" in names else 0
    # Japanese shares most of its medical words with Chinese, but denies after the noun.
    japanese = "kana" in names and sum(token.name == "kana" for token in tokens) > 1
    if japanese or known < 0.5 or (foreign and known < 0.67) or (foreign > 1 and known < 0.8):
        raise LanguageError(
            "this isn't an English or Chinese ultrasound report; for another language, name a model with model="
        )
    if "ultrasound" not in names and not any(token.role in _CONTENT for token in tokens):
        raise ReportError(_NO_CONTENT)
    named = [name for name in _ORGANS if names & vocabulary.groups[f"names_{name}"]]
    if named and organ is None:
        return named
    hinted = [name for name in _ORGANS if names & vocabulary.groups[f"hints_{name}"] and "elsewhere" not in names]
    if "lobe" in names and names.isdisjoint(("liver", "lung")) and not hinted:
        hinted = ["thyroid"]
    if organ is None:
        if not hinted:
            raise ReportError(f"{_NO_CONTENT}; if the text never names the organ, say which it is")
        return hinted
    if organ not in named + hinted and (named or "elsewhere" in names):
        raise ReportError(f"the text is about other organs than the {organ}")
    return [organ]
