"""Settle which words are a lesion's noun, and find where its noun phrase starts."""

from sonorules.extract.lexicon.token import Token, at
from sonorules.extract.lexicon.vocabulary import Vocabulary

_PREMODIFIERS = frozenset(["sign", "size", "bound", "side", "position", "site", "unknown", "count", "hedge", "stated"])
_LOOKALIKES = frozenset(["node", "uterus", "aside"])  # "a 3 cm, solid fibroid"
_KINDS = frozenset(["solid", "cystic", "mixed"])
_TEXTURES = ("solid", "mixed", "heterogeneous")
HEADS = frozenset(["nodule", "mass", "area", "node_or_nodule", "one", "one_of", *_LOOKALIKES])
AMBIGUOUS = frozenset(["area", "contents", "one", "one_of", "node_or_nodule", "suggests"])


def settle_words(tokens: list[Token], chinese: bool, vocabulary: Vocabulary) -> list[Token]:
    """Give the words whose job depends on their neighbours that job."""
    for i, token in enumerate(tokens):
        if token.name not in AMBIGUOUS:
            continue
        before = at(tokens, i - 1)
        if token.name == "area" and not _describes_an_area(before, chinese, vocabulary):
            token.role = "used"
        elif token.name == "contents" and _is_free_fluid(tokens, i):
            token.role, token.name = "site", "fluid"
        elif token.name in {"one", "one_of"} and not chinese and before.role in {"sign", "side", "position"}:
            lobe = before.role != "sign" and at(tokens, i - 3).role == "prep"  # "in the left one", but "a solid one"
            token.role, token.name, token.value = "used" if lobe else "noun", "mass", None
        elif token.name == "node_or_nodule":
            following = [t.name for t in tokens[i + 1 : i + 5]]
            inside = following[:1] == ["prep"] and ("thyroid" in following or "lobe" in following)
            inside = inside or (before.role in {"sign", "size"} and _opens_in_a_lobe(tokens[:i]))
            solid = any(t.name in {"solid", "spongiform"} for t in tokens[max(i - 4, 0) : i])  # No lymph node is.
            inside = inside or (solid and all(t.name != "node" for t in tokens))
            token.role, token.name = ("noun", "nodule") if inside else ("site", "node")
        elif token.name == "suggests" and _inside_a_phrase(tokens, i):
            token.role = "hedge"  # "a probable cyst"
    return _with_implied_nouns(tokens, vocabulary) if chinese else tokens


def _is_free_fluid(tokens: list[Token], i: int) -> bool:
    """Fluid that lies in the pelvis or abdomen, or has a depth, is no cyst's."""
    reach = 6 if i == 0 else 3 + (at(tokens, i + 1).role == "verb")
    deep = at(tokens, i + 1).role == "size" and at(tokens, i + 2).name == "depth"
    return deep or any(t.name in {"pouch", "pelvis", "abdomen"} for t in tokens[max(i - 2, 0) : i + reach])


def _opens_in_a_lobe(tokens: list[Token]) -> bool:
    """As in "In the right lobe there is a solid node"."""
    places = [token.name for token in tokens if token.role in {"prep", "relation", "site", "noun", "and"}]
    return "lobe" in places and set(places) <= {"prep", "lobe", "thyroid"}


def _describes_an_area(before: Token, chinese: bool, vocabulary: Vocabulary) -> bool:
    if before.role != "sign":
        return before.role in {"count", "size"}
    textures = ("heterogeneous", "echogenicity", "mostly_cystic", "mostly_solid")
    return not chinese or before.name in _KINDS or before.name in textures or vocabulary.signs[before.name].echo


def _inside_a_phrase(tokens: list[Token], i: int) -> bool:
    """Whether only a determiner and adjectives stand before `i`."""
    j = i - 1
    while at(tokens, j).role in {"sign", "size"} and i - j < 6:
        j -= 1
    return at(tokens, j).role in {"determiner", "count"} and tokens[j].name != "the"


def _with_implied_nouns(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """In 可见低回声 the echo level is the noun."""
    result: list[Token] = []
    shown = False
    for i, token in enumerate(tokens):
        before, after = at(tokens, i - 1), at(tokens, i + 1)
        if token.name == "gland" and shown and after.name == "echogenicity" and before.role != "no":  # 见…实质回声
            result.append(token.becomes("sign", "solid"))
            token = Token("noun", "area", token.start, after.end)
        elif token.name == "echogenicity" and before.name in _TEXTURES and at(tokens, i - 2).role == "count":
            token = (
                token if _noun_follows(tokens[i + 1 : i + 6], vocabulary) else token.becomes("noun", "area")
            )  # 两处实性回声
        elif token.name == "pause" and before.role == "size" and _is_presented(tokens[max(i - 4, 0) : i - 1]):
            if _noun_follows(tokens[i + 1 : i + 6], vocabulary):
                token = token.becomes("used", "joint")  # 可见大小约8×7mm，圆形无回声区
            elif any(t.role == "count" for t in tokens[max(i - 4, 0) : i]):
                result.append(before.becomes("noun", "area"))
        elif (
            token.name == "or" and before.role in {"comma", "unknown", ""} and after.role in {"side", "site"}
        ):  # 与左卵巢…
            token = token.becomes("relation", "near")
        result.append(token)
        if (
            token.role in {"comma", "noun", "with"}
            or token.name == "is"
            or (token.role, before.role) == ("and", "size")
        ):
            shown = False
        elif token.role in {"verb", "count", "size", "no"}:
            shown = shown or token.name != "measures"
        elif token.name in _KINDS and before.name == "many" and after.name == "pause":  # 多发囊实性，大者
            result.append(token.becomes("noun", "nodule"))
        elif token.name in vocabulary.echoes and not _noun_follows(tokens[i + 1 : i + 6], vocabulary):
            if shown or (before.role == "site" and (after.role == "size" or after.name == "measures")):
                result.append(noun := token.becomes("noun", "area"))
                noun.denied, noun.past, shown = token.denied, token.past, False
    return result


def _is_presented(before: list[Token]) -> bool:
    """Whether a size comes straight after "there is"."""
    said = [token.name for token in before if token.role != "count" and token.name != "measures"]
    return said[-1:] == ["shows"]


def _noun_follows(following: list[Token], vocabulary: Vocabulary) -> bool:
    for i, token in enumerate(following):
        if token.role == "and" and at(following, i + 1).role == "count":  # 一高回声及一无回声
            break
        if token.role == "noun" or token.name in vocabulary.echoes:
            return True
        if token.name in {"solid_part", "papilla", "node", "halo", "septa"}:
            return True
        if token.role not in {"sign", "and", "count", "unknown"}:
            break
    return False


def mark_noun_phrases(tokens: list[Token], chinese: bool, vocabulary: Vocabulary) -> None:
    """Mark the first token of each noun phrase, and take the commas and conjunctions inside it out of play."""
    for i in [i for i, token in enumerate(tokens) if token.name in HEADS]:
        lookalike = tokens[i].role != "noun"
        if lookalike and (chinese or tokens[i].name not in _LOOKALIKES):
            continue
        j, joints = _phrase_start(tokens, i, chinese, vocabulary)
        if lookalike and at(tokens, j).role != "determiner" and tokens[j + 1].role != "count":
            continue
        if lookalike and tokens[j].name == "the" and at(tokens, j - 1).name in {"prep", "located", "from", "near"}:
            continue  # "A cyst in the cervix" names one thing.
        if lookalike and at(tokens, j - 1).name in {"is", "was"} and any(t.role == "noun" for t in tokens[: j - 1]):
            tokens[j - 1].role = "suggests"  # "The mass is a fibroid."
        for k in joints:
            pair = tokens[k - 1 - (tokens[k - 1].name == "echogenicity")], tokens[k + 1]
            if tokens[k].role == "and" and all(t.name in _KINDS or t.name in vocabulary.echoes for t in pair):
                if any(t.role == "count" and t.value != 1 for t in tokens[max(j, 0) : i]) or any(
                    t.name == "largest" for t in tokens[i : i + 3]
                ):
                    pair[0].origin = pair[1].origin = "alternative"  # "solid and cystic nodules": which is which?
            tokens[k].role, tokens[k].name = "used", "joint"
        if at(tokens, j).role != "noun":
            while j >= 0 and (tokens[j].role in {"determiner", "reference"} or tokens[j].name == "shows"):
                j -= 1
            tokens[j + 1].opens = True


def _phrase_start(tokens: list[Token], i: int, chinese: bool, vocabulary: Vocabulary) -> tuple[int, list[int]]:
    """The place just before the words that premodify the noun at `i`, and the joints among them."""
    j, joints = i - 1, []
    while j >= 0 and i - j < 20:
        word = tokens[j]
        if word.name in {"comma", "and", "or"}:
            if not _is_a_joint(tokens, j, chinese, vocabulary):
                break
            joints.append(j)
        elif word.role not in _PREMODIFIERS and word.name not in {"measures", "joint", "times", "plural", "counted"}:
            if not (chinese and word.name == "prep"):
                break
        elif word.role == "site":
            if (word.denied and not tokens[i].denied) or (joints and at(tokens, j - 1).role != "determiner"):
                break
        j -= 1
    opener = at(tokens, j)
    # "Right ovary: 4 cm, simple cyst" has crossed into what belongs to the ovary.
    sized = opener.role in {"colon", "open"} and any(
        tokens[k - 1].role == "size" and tokens[k].role == "comma" for k in joints
    )
    if joints and (sized or (opener.role in {"site", "no", "prep"} and not tokens[j + 1].denied)):
        return joints[0], []
    return j, joints


def _is_a_joint(tokens: list[Token], j: int, chinese: bool, vocabulary: Vocabulary) -> bool:
    before, after = at(tokens, j - 1 - (at(tokens, j - 1).role == "comma")), tokens[j + 1]
    if before.role == after.role == "size":
        return chinese and tokens[j].role == "and"  # 2×1mm、1×1mm暗区
    if before.role != "sign":
        opens = before.role in {"size", "unknown", "determiner", "count"}
        return tokens[j].role == "comma" and opens and after.role in {"sign", "size"}
    sign = vocabulary.signs[before.name]
    if tokens[j].role == "and":
        named = (
            chinese and before.name == "echogenicity" and at(tokens, j - 2).name in _TEXTURES
        )  # 混合回声及低回声结节
        return after.role == "sign" and (named or not sign.takes) and not before.origin
    walled = before.name == "wall" and at(tokens, j - 3).name == "a"  # "a 2 cm thin-walled, anechoic cyst"
    return after.role in _PREMODIFIERS and (walled or not sign.part) and not before.denied
