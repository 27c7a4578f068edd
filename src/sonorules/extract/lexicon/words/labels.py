"""Numbers that name a lesion ("Nodule 2", "#2", "L2") or an item of a list ("2.", "②")."""

from sonorules.extract.lexicon.token import Token, at
from sonorules.extract.lexicon.words.normalise import Text

_STARTS = ("stop", "heading", "item", "")


def read_label(result: list[Token], token: Token, after: Token, text: Text) -> bool:
    """Append the label to `result`, or to its last noun, if the number is one."""
    if not token.value:
        return False
    i = len(result) - 1
    while at(result, i).name in {"number_sign", "colon"} and len(result) - i < 4:
        i -= 1
    i -= at(result, i).name == "no" and at(result, i - 1).role == "noun"  # "Nodule no 2"
    before, number, circled = at(result, i), int(token.value), token.role == "circled"
    letters = text.folded[max(token.start - 2, 0) : token.start]
    signed = i + 1 < len(result) and any(t.name == "number_sign" for t in result[i + 1 :])
    initial = letters[-1:] in {"n", "l", "r"} and not letters[:-1].isalpha()
    if before.name == "findings" and token.start - before.end < 2:  # "Finding 2"
        before.role, before.name = "noun", "mass"
    counts = (
        after.role in {"sign", "noun", "axis"} and not (signed or circled) and at(result, i - 1).role not in _STARTS
    )
    touches = after.start == token.end
    item = Token("item", "circled" if circled else "item", token.start, token.end, number)

    if before.role == "noun" and token.start - before.end < 12 and not counts:
        before.value = number
        del result[i + 1 :]
    elif signed or initial:
        result[i + 1 :] = [Token("noun", "nodule", token.start - 1, token.end, number)]
    elif touches and after.name in {"stop", "and"} and number > 1 and _last_item(result) == number - 1:
        result += [token.becomes("stop", "stop"), item]  # A list that runs along one line.
    elif circled or (touches and _starts_an_item(result, i, after)):
        result[i + 1 - (before.role == "open") :] = [item]
    else:
        return False
    return True


def _last_item(result: list[Token]) -> int | None:
    return next((token.value for token in result[:-41:-1] if token.role == "item"), None)


def _starts_an_item(result: list[Token], i: int, after: Token) -> bool:
    opener = at(result, i - (at(result, i).role == "open")).role
    if after.role == "and":
        return opener in _STARTS
    return after.name in {"stop", "close"} and opener in (*_STARTS, "comma")
