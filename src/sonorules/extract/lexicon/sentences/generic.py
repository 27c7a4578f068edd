"""Find legends and rules, which speak of any lesion and not of this patient's."""

from itertools import pairwise

from sonorules.extract.lexicon.sentences.sections import Sentence
from sonorules.extract.lexicon.token import at


def category_lists(sentences: list[Sentence]) -> set[int]:
    """Three or more lines that open with categories in order, and place no lesion, are a legend."""
    found: set[int] = set()
    run: list[tuple[str, int]] = []
    for i, sentence in enumerate(sentences):
        if not run and "stated" not in sentence.roles:
            continue
        first = next((token for token in sentence.tokens[:2] if token.role == "stated"), None)
        if any(t.role == "side" or (t.role == "noun" and t.value) for t in sentence.tokens):
            run = []
        elif first:
            run = [*(run[-2:] if run and i - run[-1][1] <= 3 else []), (first.value, i)]
            if len(run) == 3 and (run[0][0] < run[1][0] < run[2][0] or run[0][0] > run[1][0] > run[2][0]):
                found.update(range(run[0][1], i + 1))
    return found


def states_a_rule(sentence: Sentence, roles: set[str]) -> bool:
    tokens = sentence.tokens
    if sentence.section == "legend":
        return not {"side", "size"} <= roles
    if "size" in roles and "plural" in sentence.names and _is_about_any_lesion(sentence):
        return True
    if "side" in roles or roles.isdisjoint(("bound", "stated", "advice")):
        return False
    if len({token.value for token in tokens if token.role == "stated"}) > 2:
        return not any(token.role == "noun" and token.value for token in tokens)
    names = [token.name for token in tokens]
    defined = {"stated", "advice"} <= roles or any(
        a.role == "stated" and b.role == "colon" for a, b in pairwise(tokens)
    )  # "TR4 = 1.5 cm"
    if "rule" in names[:3] or (defined and "size" in roles and roles.isdisjoint(("noun", "sign", "site"))):
        return True
    if names[0] == "the" or any(t.role == "size" and at(tokens, i - 1).name != "from" for i, t in enumerate(tokens)):
        return False
    if "above" in names and {"noun", "bound"} <= roles and "site" not in roles:  # "Cysts over 10 cm ..."
        return True
    general = tokens[0].role == "stated" or "plural" in names or "rule" in names
    return general and bool(roles & {"bound", "size"}) and bool(roles & {"stated", "advice", "colon"})


def _is_about_any_lesion(sentence: Sentence) -> bool:
    """As in "cysts of 5 to 7 cm should be followed" and "cysts up to 5 cm are normal before menopause"."""
    placed = sentence.roles & {"side", "site", "position", "reference"} or sentence.names & {"the", "shows", "many"}
    counted = any(token.role == "count" and token.value for token in sentence.tokens)
    counted = counted or (
        "and" in sentence.names
        and "rule" not in sentence.names
        and sum(t.role == "size" for t in sentence.tokens) == 2
        and "to" not in sentence.names
    )
    general = "advice" in sentence.roles or sentence.names & {"premenopausal", "postmenopausal"}
    return bool(general) and not (placed or counted)
