"""Mark what a sentence says of an earlier time."""

from itertools import takewhile

from sonorules.extract.lexicon.sentences.negation import EDGES
from sonorules.extract.lexicon.token import Token, at

_DATED = frozenset(["size", "stated", "sign", "noun", "points"])
_FIGURES = ("size", "stated")
_DESCRIBES = ("sign", "size", "and", "prep", "determiner")
CUES = frozenset(["from", "was", "arrow", "removed", "partly_removed", "past", "history", "year"])


def mark_past(tokens: list[Token], carried: bool, end: str) -> bool:
    """`carried`, and the result, say that "Last year: ..." runs on over a semicolon or along a table's row."""
    carried = carried and at(tokens, 0).name != "row"
    if carried:
        tokens = [Token("time", "past", 0, 0), *tokens]
    for i, token in enumerate(tokens):
        if token.name not in CUES:
            continue
        before, after = at(tokens, i - 1), at(tokens, i + 1 + (at(tokens, i + 1).name in {"measures", "a"}))
        if token.name in {"from", "was"}:
            if after.role in _FIGURES and (token.name == "from" or before.role in {"open", "comma"}):
                after.past = True
        elif token.name == "arrow":
            if before.role == after.role in _FIGURES:
                before.past = True
        elif token.role == "status":
            _removed(tokens, i)
        elif before.role == "duration" and "last_period" in (at(tokens, i - 2).name, at(tokens, i - 3).name):
            continue
        elif not _forward(tokens, i):
            _backward(tokens, i)
    findings = [token for token in tokens if token.role in _DATED]
    if end == "cell":  # A row that opens with an earlier date.
        value = takewhile(lambda token: token.role != "colon", reversed(tokens))
        return carried or (at(tokens, 0).name == "row" and not findings and any(t.name == "past" for t in value))
    labelled = end == "semicolon" and any(token.role == "colon" for token in tokens)
    return labelled and bool(findings) and all(token.past for token in findings)


def _removed(tokens: list[Token], i: int) -> None:
    """What an operation was done for is gone: "oophorectomy for a 10 cm cyst", 因囊肿行切除术."""
    j = i - 1
    while at(tokens, i - 1).role == "close" and j > max(i - 12, 0) and tokens[j].role != "open":
        j -= 1  # A comma in brackets ends nothing.
    reasons = tokens[j + 1 : i] + list(
        takewhile(lambda t: t.role != "comma" and t.name != "shows", reversed(tokens[: j + 1]))
    )
    if any(token.role in {"prep", "but"} for token in tokens[i + 1 : i + 3]):
        ends = (EDGES - {"but"}) | {"verb", "colon"}
        reasons += takewhile(lambda t: t.role not in ends, tokens[i + 1 :])
    elif at(tokens, j := i + 1 + (at(tokens, i + 1).name == "year")).role == "open":
        reasons += takewhile(lambda t: t.role != "close", tokens[j:])
    for token in reasons:
        token.past = token.past or token.role in {"noun", "size"}


def _forward(tokens: list[Token], i: int) -> bool:
    """A cue that opens the sentence covers all of it; a later one only its clause or brackets."""
    cue = tokens[i].name
    leading = not any(token.role in {"size", "noun", "stated"} for token in tokens[:i])
    if cue == "year" and not leading and at(tokens, i + 1).role not in {"colon", "size"}:
        return False
    inside = next((t.role == "open" for t in reversed(tokens[:i]) if t.role in {"open", "close"}), False)
    covered = False
    for j, token in enumerate(tokens[i + 1 :], i + 1):
        if (
            token.name == "changed"
            and at(tokens, j + 1).role in _FIGURES
            and tokens[j - 1].role in {"noun", "unit", "size"}
        ):
            break  # 原结节缩小至9mm
        if covered and token.name == "ultrasound" and at(tokens, j + 1).name == "shows" and _is_measured(tokens[j:]):
            break  # Another scan.
        if token.name == "now" or (token.role == "close" and inside) or (token.name == "to" and not leading):
            break
        if (
            cue == "history"
            and not inside
            and (token.name in {"ultrasound", "shows"} or token.role in {"comma", "colon"})
        ):
            break
        if token.role == "open" and j == i + 1 and at(tokens, j + 1).role == "size":  # "than last year (2 cm)"
            inside = True
        elif token.role in {"comma", "but", "and", "with", "open"} and not (inside and (covered or cue == "history")):
            # "Two years ago, ultrasound showed" is about the past; "Since last year, the nodule" is not.
            reports = any(t.role == "modality" or t.name == "shows" for t in tokens[j : j + 4])
            reports = reports or (i < 4 and at(tokens, i - 1).role in {"duration", "unit"} and j == i + 1)
            reports = reports or at(tokens, j + 1).role == "colon"  # "Last year, mm: 25"
            if token.name == "and" and covered and _only_signs_until_now(tokens, j):
                continue
            if not leading or (token.role == "comma" and not covered and not reports):
                break
        if token.role in _DATED or token.name == "normal":
            token.past = covered = True
    return covered


def _is_measured(tokens: list[Token]) -> bool:
    return {"noun", "size"} <= {token.role for token in tokens[:12]}


def _only_signs_until_now(tokens: list[Token], j: int) -> bool:
    """As in "previously 29 mm and cystic, now 11 mm"."""
    rest = list(takewhile(lambda t: t.role != "comma", tokens[j + 1 :]))
    return at(rest, 0).role == "sign" and at(tokens, j + len(rest) + 2).name == "now"


def _backward(tokens: list[Token], i: int) -> None:
    """As in "(3.2 cm before aspiration)" and "TR4, up from TR3 on the prior study"."""
    said = list(takewhile(lambda t: t.role in _DESCRIBES and t.name != "was", reversed(tokens[max(i - 8, 0) : i])))
    if at(tokens, i - len(said) - 1).name == "was":  # "was 2 cm and hypoechoic at baseline"
        for token in said:
            token.past = token.past or token.role in _DATED
    clause = list(takewhile(lambda t: t.role not in EDGES, reversed(tokens[max(i - 10, 0) : i])))[::-1]
    opening = [token.name for token in clause[:2]]
    if opening == ["is", "a"] or (opening[:1] == ["a"] and any(t.name == "was" for t in clause)):
        for token in clause if at(tokens, i + 1).role in {"", "comma"} else ():  # "A cyst was seen before."
            token.past = token.past or token.role in _DATED
    for j in range(i - 1, max(i - 7, -1), -1):
        token, before = tokens[j], at(tokens, j - 1)
        if token.role in _FIGURES:
            several = sum(t.role in _FIGURES for t in tokens) > 1
            token.past = token.past or several or before.role == "open" or before.name == "was"
            if before.role in {"and", "comma"} and at(tokens, j - 2).role == token.role:  # "(7 and 12 mm in 2019)"
                if at(tokens, j - 3).role == "open":
                    tokens[j - 2].past = True
            elif before.role == "open":
                for later in takewhile(lambda t: t.role != "close" and t.name != "now", tokens[i:]):
                    later.past = True
        if token.role in EDGES or token.role in (*_FIGURES, "noun") or token.name == "from":
            break
