"""Join each qualifier to the sign that it qualifies: "irregular" differs with "wall" and with "flow"."""

from sonorules.extract.lexicon.token import Token, at, extent
from sonorules.extract.lexicon.vocabulary import Vocabulary

_CROSSED = frozenset(["sign", "size", "count", "unknown", "verb", "no", "hedge", "colon", "open", "close", "dash"])
_REACH = frozenset(["abuts", "invades", "disrupted", "darker", "isoechoic"])  # Their object may stand far off.
_ON_THE_WAY = frozenset(["relation", "prep", "determiner", "side", "site", "position"])
_FOCI = ("foci", "calcification")


def bind(tokens: list[Token], names: set[str], vocabulary: Vocabulary, chinese: bool) -> list[Token]:
    """`names` are those of the tokens."""
    signs = vocabulary.signs
    bound: dict[int, list[int]] = {}
    field: Token | None = None
    heads, labelled = vocabulary.heads, "colon" in names
    for i, token in enumerate(tokens):
        if token.role != "sign":
            continue
        if token.name in {"papilla", "septa", "locules"}:
            _count(tokens, i, chinese)
        elif token.name == "unknown" and at(tokens, i - 1).name in vocabulary.alarms:  # 微钙化不能确定
            ends = at(tokens, i + 1).role in {"", "comma", "close"}
            tokens[i - 1].hedged = tokens[i - 1].hedged or (ends and tokens[i - 1].name not in _FOCI)
        elif token.name == "margin" and _is_of_a_part(tokens[i + 1 : i + 5]):
            token.name = "halo"  # Which takes the qualifiers and gives nothing.
        if token.name in heads and not heads[token.name].isdisjoint(names):
            if (head := _head(tokens, i, vocabulary)) is not None:
                for each in [head, *_coordinated(tokens, head, token, vocabulary)]:
                    bound.setdefault(each, []).append(i)
            elif field and token.name in signs[field.name].accepts:  # "Foci: coarse, punctate"
                token.name = signs[field.name].accepts[token.name] or token.name
        if labelled and at(tokens, i + 1).role == "colon":
            field = token if token.name in _FOCI else None
            token.origin = "label"
    if not bound:
        return tokens
    used = {i for each in bound.values() for i in each}
    result: list[Token] = []
    for i, token in enumerate(tokens):
        if i in bound:
            # "Coarse and punctate calcifications" are two kinds; "peripheral punctate" ones are one.
            listed = token.name in _FOCI and any(at(tokens, j + 1).role == "and" for j in bound[i])
            result += _qualified(token, [tokens[j] for j in bound[i]], listed, vocabulary)
        elif i not in used:
            result.append(token)
    return result


def _is_of_a_part(following: list[Token]) -> bool:
    return at(following, 0).role == "prep" and any(t.name in {"solid_part", "cystic_part", "halo"} for t in following)


def _qualified(head: Token, qualifiers: list[Token], listed: bool, vocabulary: Vocabulary) -> list[Token]:
    sign, words = vocabulary.signs[head.name], {word.name: word for word in qualifiers}
    if head.name in _FOCI and not head.denied and head.origin != "label":  # A focus with no shadow is still there.
        words = {name: word for name, word in words.items() if not word.denied}
    made: list[Token] = []
    for group in sign.takes:
        if words.keys().isdisjoint(group):
            continue
        found = [words[name] for name in group if name in words]
        found = [word for word in found if not word.denied] or found  # "smooth margins without irregularity"
        for word in found if listed else found[:1]:
            if name := group[word.name]:
                start, end = extent(head, word)
                made.append(new := Token("sign", name, start, end, None, head.name))
                new.denied, new.hedged = head.denied or word.denied, head.hedged or word.hedged
                new.past, new.cue = head.past or word.past, head.cue or word.cue
    if not head.denied:
        keep = (sign.keeps or not made) and all(new.name != "incomplete_septa" for new in made)
    elif head.name == "flow":  # "No marked flow" and "no thick septa" don't say that there are none.
        keep = set(words) <= {"increased", "internal", "peripheral"}
    else:
        keep = head.name in {"papilla", "solid_part"} or not (sign.keeps or made)
    return [head, *made] if keep else made


def _head(tokens: list[Token], i: int, vocabulary: Vocabulary) -> int | None:
    name = tokens[i].name
    j = i - 1
    while at(tokens, j).role in {"colon", "no", "reference", "dash"} or at(tokens, j).name in {"is", "was"}:
        j -= 1
    ahead = _search(tokens, i, 1, vocabulary)
    # A qualifier that could go either way stays with the word before it, unless that word has one already.
    if _accepts(at(tokens, j), name, vocabulary):
        served = j == i - 1 and _accepts(tokens[j], at(tokens, j - 1).name, vocabulary)
        served = served or (tokens[j].denied and not tokens[i].denied)
        if ahead is None or not served:
            return j
    if ahead is None and at(tokens, i + 1).role != "noun":
        return _search(tokens, i, -1, vocabulary)
    return ahead


def _accepts(token: Token, name: str, vocabulary: Vocabulary) -> bool:
    return token.role == "sign" and name in vocabulary.signs[token.name].accepts


def _search(tokens: list[Token], i: int, step: int, vocabulary: Vocabulary) -> int | None:
    name, signs = tokens[i].name, vocabulary.signs
    shadow = step < 0 and name == "shadowing"  # "a focus, with a shadow"
    for j in range(i + step, min(i + 7, len(tokens)) if step > 0 else max(i - 7, -1), step):
        token, role = tokens[j], tokens[j].role
        if role == "sign":
            if name in signs[token.name].accepts:
                return j
            crossed = not signs[token.name].takes or name in {"peripheral", "internal"} or shadow
        elif role == "and":
            following = at(tokens, j + 1)
            crossed = (
                following.role == "sign" and not signs[name].part and (step < 0 or not signs[following.name].takes)
            )
        elif token.name == "comma" and not shadow:  # "thick, irregular septa"
            crossed = all(_accepts(at(tokens, j + 2), at(tokens, k).name, vocabulary) for k in (j - 1, j + 1))
        else:
            crossed = role in _CROSSED or (name in _REACH and role in _ON_THE_WAY)
            crossed = crossed or (name == "unknown" and step > 0 and role in {"determiner", "reference"})
            crossed = crossed or (step < 0 and token.name == "within" and tokens[j + 1].role == "verb")
            crossed = crossed or (shadow and role in {"with", "determiner", "comma"})
        if not crossed:
            break
    return None


def _coordinated(tokens: list[Token], head: int, qualifier: Token, vocabulary: Vocabulary) -> list[int]:
    """The other word that is qualified in "the wall and septa are smooth"."""
    if qualifier.start < tokens[head].start:  # "indeterminate composition and echogenicity"
        j = head + 2 + (at(tokens, head + 2).name == "the")
        both = at(tokens, head + 1).role == "and" and _accepts(at(tokens, j), qualifier.name, vocabulary)
        return [j] if both and qualifier.name == "unknown" else []
    j = head - 1 - (at(tokens, head - 1).name == "the" or at(tokens, head - 1).role == "used")
    if at(tokens, j).role != "and" or not _accepts(at(tokens, j - 1), qualifier.name, vocabulary):
        return []
    if tokens[head].name == "septa" and (tokens[j].name == "or" or at(tokens, head + 1).role == "colon"):
        tokens[head].name = "wall"  # "Wall/septa: smooth" doesn't say that there are septa.
    return [j - 1]


def _lists_adjectives(before: Token, comma: Token) -> bool:
    """As in "multiple fine, smooth septa"; in "one thin, smooth septum" an ignored word stands before the comma."""
    return before.name in {"many", "small", "thick", "irregular", "smooth"} or (
        before.role == "count" and comma.start > before.end + 2
    )


def _count(tokens: list[Token], i: int, chinese: bool) -> None:
    """Give a septum, locule or projection its number: an integer, "many", "plural" or None."""
    token = tokens[i]
    k = i + 1 + (at(tokens, i + 1).role == "unknown" and at(tokens, i + 2).role == "colon")
    marked = at(tokens, k).role in {"colon", "open"} or at(tokens, k).name == "times"
    after = at(tokens, k + marked + (marked and at(tokens, k + 1).name == "at_least"))
    counted = after.role == "count" and after.name != "plural" and at(tokens, k + 1).role not in {"sign", "noun"}
    if counted and (marked or chinese or after.name != "one"):  # Not "a septated one".
        token.value, after.role = "many" if after.value is None else after.value, "used"
    j = i
    for j in range(i - 1, max(i - 8, -1), -1):
        word = tokens[j]
        if word.name == "plural":
            token.value, word.role, word.name = "plural" if token.value is None else token.value, "used", "counted"
        elif word.role == "count" or (word.name == "a" and token.value != "plural"):
            number = 1 if word.name == "a" else word.value
            token.value = number + (at(tokens, j - 1).name == "above") if number else "many" if number is None else 0
            if at(tokens, j - 1).name == "below":  # "<4" gives no count.
                token.value = "plural"
            word.role = "used"
            break
        elif word.name == "comma" and _lists_adjectives(at(tokens, j - 1), word):
            continue
        elif word.role not in {"sign", "size", "unknown", "hedge"} and word.name not in {"measures", "prep"}:
            break
    if at(tokens, j).name == "another" or (tokens[j].role == "used" and at(tokens, j - 1).name == "another"):
        token.origin = "another"
    if token.value is None and token.name == "papilla" and not chinese and not marked:
        token.value = 1  # English says when there are more.
    if token.denied and token.name == "septa" and token.value == "many":
        token.name = "thick"  # "No multiple septa" leaves one possible.
