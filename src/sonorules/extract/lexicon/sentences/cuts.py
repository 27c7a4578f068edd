"""Cut a sentence into clauses."""

from sonorules.extract.lexicon.sentences.clauses import CUTS, INERT, Clause
from sonorules.extract.lexicon.token import NOTHING, Token, at, last
from sonorules.extract.lexicon.vocabulary import Vocabulary

_MAY_CUT = CUTS | {"colon", "side"}
_PRESENTS = CUTS | {"determiner", "verb", "prep"}
_SAYS = frozenset(["noun", "size", "sign", "status", "stated", "modality"])
_NEARNESS = frozenset(["near_capsule", "near_trachea", "near_nerve"])


def split_clauses(tokens: list[Token], shared: bool, vocabulary: Vocabulary) -> list[Clause]:
    """`shared`: the sentence says "respectively", so a list of places stays together."""
    clauses: list[Clause] = []
    current: list[Token] = []
    says = False  # The clause holds more than a place.
    for i, token in enumerate(tokens):
        role = token.role
        if role not in _MAY_CUT and not token.opens:
            current.append(token)
            says = says or role in _SAYS or token.denied
            continue
        if role == "colon":  # "two nodules: one on the right"
            following = at(tokens, i + 1 + (at(tokens, i + 1).name == "the"))
            cut = (
                says
                and following.role in {"reference", "side"}
                and any(t.name in {"plural", "bilateral", "two", "three", "four"} for t in current)
            )
            cut = cut or last(current).role == "modality"
        elif role not in CUTS:
            cut = says and _starts_a_clause(tokens, i, current)
        elif token.name == "within" and not says and _is_a_bare_place(current):
            token, cut = token.becomes("verb", "shows"), False  # 右叶内见, "the left ovary contains"
        elif role == "and" and last(current).role in {"side", "site", "position"}:  # 左叶及峡部见
            following = next((t for t in tokens[i + 1 : i + 4] if not shared or t.name not in {"the", "prep"}), NOTHING)
            cut = not (
                (
                    following.role in {"side", "site"}
                    or (following.role == "position" and any(t.role == "side" for t in current))
                )
                and (shared or (not says and current[0].role != "close" and _is_a_bare_place(current)))
            )
        elif role == "comma":  # Not so "..., respectively" and "Next to it, 2 cm".
            leads = not says and last(current).name == "another" and all(t.role in _PRESENTS for t in current)
            cut = not (leads or (shared and _goes_on_listing(current, at(tokens, i + 1))))
        else:
            cut = True
        if cut and current:
            if len(current) > 1 or current[0].role not in INERT:  # As in ", with", nothing stands between two cuts.
                clauses.append(Clause(current, vocabulary))
            # "behind, and separate from, the left lobe": the relation waits for its object.
            current, says = [token, current[-1]] if current[-1].name in {"host", "outside"} else [token], False
        else:
            current.append(token)
        says = says or role in _SAYS
    return [*clauses, Clause(current, vocabulary)] if current else clauses


def _goes_on_listing(current: list[Token], after: Token) -> bool:
    """At a comma in "the left lobe, right lobe and isthmus, respectively"."""
    placed = last(current).role in {"side", "site", "position"} and all(t.name != "bilateral" for t in current[-3:])
    return after.role == "respectively" or (after.role == "side" and placed)


def _is_a_bare_place(tokens: list[Token]) -> bool:
    return any(t.role in {"side", "site"} for t in tokens) and not any(t.name == "located" for t in tokens)


def _starts_a_clause(tokens: list[Token], i: int, current: list[Token]) -> bool:
    """Whether a new thing is spoken of where no punctuation says so."""
    before = tokens[i - 1]
    # What stands before belongs to the new lesion in "the spongiform look of a nodule" and 紧邻被膜处见结节.
    if before.role == "prep" and not any(t.role in {"noun", "size"} for t in current):
        return False
    for token in reversed(current):
        if token.denied or (token.role in _SAYS and token.name not in _NEARNESS):
            break
    else:
        return False
    if tokens[i].opens:
        return True
    if before.role == "size":  # "Right lobe 4.5 cm left lobe 4.2 cm"
        return any(t.role == "side" for t in current) and any(
            t.role in {"size", "status"} or t.name in {"within", "shows"} for t in tokens[i + 1 : i + 5]
        )
    j = i + 1
    while at(tokens, j).role == "site":
        j += 1
    predicate = at(tokens, j).role in {"verb", "colon", "status", "size", "no"} or at(tokens, j).name == "within"
    if before.denied or before.role in {"status", "answer"}:  # "right ovary not seen left ovary ..."
        return j > i + 1 and (predicate or at(tokens, j).role == "sign")
    if before.role == "noun":
        return j > i + 1 and at(tokens, j).role in {"answer", "status", "no"} and any(t.role == "side" for t in current)
    if not (before.role in {"sign", "stated"} and j > i + 1 and predicate):
        return False
    # Not so "a cystic right neck node".
    return not (all(t.role == "sign" or t.name == "a" for t in current[1:]) and any(t.name == "a" for t in current[:2]))
