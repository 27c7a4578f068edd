"""What a report says of the patient: age, menopause, and conditions that change the scoring."""

from sonorules.extract.lexicon.lesions.describe import Features
from sonorules.extract.lexicon.sentences.sections import Sentence
from sonorules.extract.lexicon.token import Token, at

_CONDITIONS = ("torsion", "pelvic_inflammatory_disease", "ectopic_pregnancy")
_MENOPAUSE = ("postmenopausal", "menopause", "premenopausal")


def read_patient(sentences: list[Sentence], limits: dict[str, float]) -> Features:
    found: Features = {}
    for sentence in sentences:
        tokens = sentence.tokens if "patient" in sentence.roles else []
        for i, token in enumerate(tokens):
            if token.role != "patient":
                continue
            if token.name == "age":
                of_menopause = at(tokens, i - 2).name == "menopause" and tokens[i - 1].role in {"prep", "colon"}
                if token.value <= 120 and not of_menopause:
                    found.setdefault("age", (token.value, [token]))
            elif token.name in _MENOPAUSE:
                if not _is_general(sentence, found):
                    _menopause(tokens, i, found)
            elif token.name == "last_period":
                _last_period(token, tokens[i : i + 4], found, limits["postmenopausal_years"])
            elif token.name in _CONDITIONS:
                # Only a diagnosis that the report favours, not one that it asks about or rules out.
                doubted = any(t.role in {"no", "hedge"} or t.name in {"or", "history", "past"} for t in tokens)
                if sentence.section not in {"history", "preamble"} and not (token.denied or doubted):
                    found["condition"] = (token.name, [token])
            elif not token.denied:
                found["ascites_other_cause"] = (True, [token])
    return found


def _is_general(sentence: Sentence, found: Features) -> bool:
    """Whether the word is that of a reference range, or of advice that doesn't fit this patient."""
    both = {"premenopausal", "postmenopausal"} <= sentence.names
    known = "menopause" in found or ("age" in found and found["age"][0] < 40)
    return (both and not sentence.roles.isdisjoint(("size", "bound"))) or (
        known and bool(sentence.roles & {"advice", "bound"})
    )


def _menopause(tokens: list[Token], i: int, found: Features) -> None:
    token = tokens[i]
    is_a_label = at(tokens, i + 1).role == "colon" and at(tokens, i + 2).name in (*_MENOPAUSE, "unknown", "")
    if is_a_label or token.hedged or (token.name == "premenopausal" and token.denied):
        return
    if token.name == "premenopausal" or token.denied:
        found.setdefault("menopause", ("pre", [token]))
        return
    earlier = found.get("menopause", ("", [token]))[1][0]
    if earlier.name == "premenopausal" and earlier not in tokens:
        return  # A later sentence is about someone else, or about women at large.
    found["menopause"] = ("post", [token])
    years = next((t for t in tokens[i : i + 4] if t.role == "duration" and t.name == "years"), None)
    # "Menopause at 51 years" gives an age.
    if years and years.value < 35:
        found["years_since_menopause"] = (years.value, [years])


def _last_period(token: Token, following: list[Token], found: Features, limit: float) -> None:
    since = next((t for t in following if t.role == "duration"), None)
    if since and since.name == "years" and limit <= since.value < 70:
        found["menopause"] = ("post", [token])
    elif (since and since.name == "months" and since.value < 12 * limit) or (
        since and since.name == "days" and since.value < 52 * limit
    ):
        found.setdefault("menopause", ("pre", [token]))
