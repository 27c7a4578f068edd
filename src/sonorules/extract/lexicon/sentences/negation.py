"""Mark what a sentence denies or hedges."""

from itertools import pairwise

from sonorules.extract.lexicon.token import NOTHING, Token, at
from sonorules.extract.lexicon.vocabulary import Vocabulary

EDGES = frozenset(["comma", "but", "open", "close", "item", "with"])
DENIALS = frozenset(["no", "answer", "count", "time"])  # The roles of the words that can deny.
_CONTENT = frozenset(["sign", "noun", "site", "status", "patient"])
_ENDS_SCOPE = frozenset(["but", "no", "item", "suggests", "dash", "close", "size", "advice", "stated"])
_PLACES = {"thyroid", "lobe", "gland", "ovary", "pelvis", "pouch", "abdomen", "uterus", "elsewhere", "aside"}
_IN_AN_ITEM = {"sign", "noun", "site", "unknown", "hedge", "status", "side"}


def separate_fields(tokens: list[Token]) -> list[Token]:
    """Put a comma between "label: value" pairs that run together."""
    if [token.role for token in tokens].count("colon") < 2:
        return tokens
    result: list[Token] = []
    colon = -1
    for token in tokens:
        if token.role == "colon":
            i = len(result) - 1
            while i - 1 > colon and (
                result[i - 1].end == result[i].end or (i - 2 > colon and result[i - 1].role in {"side", "position"})
            ):
                i -= 1
            if (
                0 <= colon < i - 1
                and result[-1].role != "noun"
                and result[i].role in {"sign", "site", "system"}
                and result[i - 1].role not in EDGES
            ):
                result.insert(i, token.becomes("comma", "field"))
            colon = len(result)
        elif token.role in EDGES:
            colon = -1
        result.append(token)
    return result


def mark_negation(tokens: list[Token], vocabulary: Vocabulary, chinese: bool) -> None:
    for i in [i for i, token in enumerate(tokens) if token.role in DENIALS]:
        token = tokens[i]
        if token.role == "no" and at(tokens, i + 1).name == "resolved":
            tokens[i + 1].name = "changed"
        elif token.role == "no":
            before, after = at(tokens, i - 1 - (at(tokens, i - 1).name == "all")), at(tokens, i + 1)
            answers = before.role in {"colon", "dash"} or after.name == "shows"
            # "Shadowing no", but not "shadowing without a halo".
            closes = token.end - token.start <= len("nil") and (after.role != "unknown" or after.start > token.end + 1)
            closes = closes or (before.end == token.end)
            answers = answers or (token.name == "no" and before.role in {"sign", "site"} and closes)
            if not _deny_forward(tokens, i, vocabulary, chinese) and answers:
                _deny_backward(tokens, i, vocabulary)
        elif token.name in {"absent", "not_found"} or (token.value == 0 and _counts_none(tokens, i, vocabulary)):
            denied = _deny_backward(tokens, i, vocabulary) or _deny_forward(tokens, i, vocabulary, chinese)
            if not denied and token.name == "not_found" and tokens[0].name == "the":
                token.name = "resolved"  # "The cyst that was reported earlier is not seen."
        elif token.name == "resolved" and (
            at(tokens, i - 1).name == "cystic_part"
            or not any(t.role in {"noun", "size"} or t.name == "it" for t in tokens)
        ):
            if _deny_backward(tokens, i, vocabulary):
                token.name = "absent"  # "The internal echoes have resolved."


def _counts_none(tokens: list[Token], i: int, vocabulary: Vocabulary) -> bool:
    """A zero counts in "Septa: 0", but gives points in "Smooth: 0"."""
    label = at(tokens, i - 2)
    countable = label.role == "noun" or label.name in {"septa", "foci"} or label.name in vocabulary.alarms
    return tokens[i].role == "count" and at(tokens, i - 1).role == "colon" and countable


def _deny_forward(tokens: list[Token], i: int, vocabulary: Vocabulary, chinese: bool) -> bool:
    single = tokens[i].name == "not"  # "No" covers a list, "not" one word.
    if at(tokens, i - 1).role == "colon" and at(tokens, i + 1).role in EDGES:
        return False
    covered = noun = placed = doubt = False
    heads_a_list = i == 0 and at(tokens, 1).role == "colon"  # "Negative for: septa, papillae"
    for j in range(i + 1, len(tokens)):
        token, following = tokens[j], at(tokens, j + 1)
        role = token.role
        if token.name in _PLACES and (placed or following.role not in {"sign", "noun", "and"}):
            covered, token.denied = covered or not single, not placed
        elif role in _CONTENT:
            if covered and token.name in vocabulary.diagnoses and tokens[j - 1].role not in {"and", "comma", "sign"}:
                break
            if covered and _runs_on(tokens, j, vocabulary):
                break
            if placed and role != "site":  # "No flow in the solid part" denies no solid part.
                continue
            token.denied, token.hedged, token.cue = not doubt, doubt, None if doubt else tokens[i]
            covered, noun = True, noun or role == "noun"
            if single and following.name != "or":
                break
        elif role == "side" and single and tokens[j - 1].name == "shows":
            break
        elif role == "side" and single and not covered and tokens[j - 1].role != "open":
            token.denied = True  # "on the left, not the right"
            return True
        elif role == "side" and tokens[j - 1].denied and following.role == "site":
            break  # "no nodules left lobe ..."
        elif role in {"prep", "relation"}:
            placed = covered and following.name != "abuts" and tokens[j - 1].role not in {"and", "comma"}
        elif role in {"and", "comma"}:
            goes_on = _list_goes_on(tokens, j, vocabulary, chinese) if covered or role == "and" else False
            if goes_on is False and not heads_a_list:
                break
            placed, doubt = False, goes_on is None and not heads_a_list
        elif role in _ENDS_SCOPE or (single and role == "colon"):
            break
        elif covered:
            trails = following.name in {"comet_tail", "shadowing"}  # "no foci with a comet tail"
            another = token.name == "a" and tokens[j - 1].name != "or"
            another = another or (role == "verb" and tokens[j - 1].name != "or")
            if another or role in {"colon", "open", "answer"} or (role == "with" and not (noun or trails)):
                break
    return covered


def _runs_on(tokens: list[Token], j: int, vocabulary: Vocabulary) -> bool:
    """Whether dictation goes on to the next feature with no comma."""
    groups, name = vocabulary.groups, tokens[j].name
    if tokens[j - 1].name not in groups["complete"] or tokens[j - 1].end == tokens[j].end:
        return False
    describes = any(name in groups[kind] for kind in ("new_topic", "seldom_listed", "never_listed"))
    return describes and name != "peripheral" and all(token.name != "or" for token in tokens[j : j + 8])


def _list_goes_on(tokens: list[Token], j: int, vocabulary: Vocabulary, chinese: bool) -> bool | None:
    """Whether the absences go on after the comma or conjunction at `j`. None: can't tell, so the sign is hedged."""
    joint = tokens[j]
    if joint.name in {"or", "field", "pause"}:
        return joint.name == "or"
    items: list[list[Token]] = [[]]
    closed = joint.role == "and"
    for k, token in enumerate(tokens[j + 1 : j + 30], j + 1):
        if token.name == "or":
            return True
        if not items[-1] and token.name in {"prep", "a"} and at(tokens, j + 1).name == "prep":
            continue  # "no sign of a septum, of a solid part or of flow"
        if token.role in {"comma", "and"}:
            closed = closed or token.role == "and"
            items += [[]] if items[-1] else []
        elif token.role in _IN_AN_ITEM or token.name in {"plural", "some", "another"}:
            items[-1].append(token)
        else:
            ahead = tokens[k + 1 : k + 5] if token.role in {"with", "prep"} else []
            if any(a.role == "verb" and b.role == "sign" for a, b in pairwise(ahead)):  # "and flow in it is moderate"
                items[-1].append(NOTHING)
            seen = token.name == "shows" and items[-1] and closed  # "No A, B and C seen"
            if not seen and (not items[-1] or token.role in {"verb", "colon", "answer", "size"}):
                items[-1].append(NOTHING)  # A clause of its own.
            break
    affirming = [
        not item or any(t is NOTHING or t.name in vocabulary.groups["never_listed"] for t in item) for item in items
    ]
    if affirming[0]:
        return False
    if joint.role == "and" and not chinese and items[0][0].name in vocabulary.groups["seldom_listed"]:
        return None  # "no calcification and irregular margins"
    if joint.role == "and" or (closed and not any(affirming)):
        return True
    return None if items[0][0].name in (*vocabulary.groups["often_listed"], "plural") else False


def _deny_backward(tokens: list[Token], i: int, vocabulary: Vocabulary) -> bool:
    """As in "Ascites: none" and "septa and nodules are absent"."""
    covered = listed = False
    head: Token | None = None
    for j in range(i - 1, max(i - 16, -1), -1):
        token = tokens[j]
        listed = listed or token.role == "and"
        if listed and token.name in vocabulary.groups["never_listed"]:
            break
        if head and not listed and _is_another_subject(token, head, tokens[i - 1].role == "colon", vocabulary):
            break
        if token.role in _CONTENT:
            covered, token.denied, token.cue = True, True, tokens[i]
            head = head or (None if token.name in {"shape", "margin"} else token)
        elif token.role in {"prep", "relation"} and at(tokens, j - 1).role not in {
            "unknown",
            "verb",
        }:  # "Flow in the solid part is absent."
            for later in tokens[j:i]:
                later.denied, head = later.denied and later.role == "site", None
        elif token.name == "comma" and j == i - 1 and at(tokens, j - 1).name in {"foci", "calcification"}:
            continue  # "echogenic foci, none"
        elif token.name == "comma" and listed and at(tokens, j - 1).name in vocabulary.groups["often_listed"]:
            continue
        elif token.role in {"comma", "but", "item", "with", "size"} or (covered and token.role in {"colon", "verb"}):
            break
    return covered


def _is_another_subject(token: Token, head: Token, labelled: bool, vocabulary: Vocabulary) -> bool:
    """In "solid nodule smooth calcifications none", only the last word is denied."""
    if head.role == "noun" or token.end == head.end:
        return False
    if (
        token.role == "sign"
        and head.role == "sign"
        and (not labelled or token.name in vocabulary.groups["never_listed"])
    ):
        signs = vocabulary.signs
        return token.name not in signs[head.name].accepts and head.name not in signs[token.name].accepts
    return token.role == "noun"


def mark_hedges(tokens: list[Token], vocabulary: Vocabulary) -> None:
    for i, token in enumerate(tokens):
        if token.role != "hedge":
            continue
        leads = token.name == "possible" and not (
            at(tokens, i - 1).role == "colon"
            and at(tokens, i - 2).name in vocabulary.alarms
            and at(tokens, i + 1).role != "sign"
        )
        backward = [] if leads else _phrase_before(tokens, i)
        for other in backward or _phrase_after(tokens, i):
            other.hedged = True
            if token.name == "not_excluded" and other.name in vocabulary.diagnoses:
                other.name = "other_diagnosis"  # It is not the favoured one.
            other.denied = other.denied or token.name == "unlikely"


def _phrase_before(tokens: list[Token], i: int) -> list[Token]:
    phrase: list[Token] = []
    for token in reversed(tokens[max(i - 6, 0) : i]):
        if token.role in EDGES or token.role in {"suggests", "hedge", "dash"} or (phrase and token.role == "verb"):
            break
        if token.role in _CONTENT:
            phrase.append(token)
        if token.role == "noun":
            phrase += [t for t in tokens[max(i - 8, 0) : i] if t.start == token.start]
            break
    return phrase


def _phrase_after(tokens: list[Token], i: int) -> list[Token]:
    phrase: list[Token] = []
    for j, token in enumerate(tokens[i + 1 : i + 9], i + 1):
        leads = token.role == "size" and at(tokens, j + 1).role == "sign"  # "a possible 4 mm papillary projection"
        if token.role in EDGES or (token.role in {"suggests", "size", "prep"} and not leads):
            break
        phrase.append(token)
        if token.role == "noun":
            break
    return phrase
