"""Keep what describes today's ultrasound. Set aside the history, legends, advice and other modalities."""

from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from sonorules.extract.lexicon.sentences.sections import Sentence
from sonorules.extract.lexicon.token import Token, at, last
from sonorules.extract.lexicon.vocabulary import Vocabulary

_FINDING = frozenset(["sign", "noun", "size", "stated", "status"])
_OURS = frozenset(["thyroid", "lobe", "ovary", "ultrasound", "fluid"])


@dataclass(slots=True)
class Selection:
    findings: list[Sentence] = field(default_factory=list)
    history: list[Sentence] = field(default_factory=list)
    advised: list[Token] = field(default_factory=list)  # Sizes of lesions that only the advice may name.
    carried: list[Token] = field(default_factory=list)  # Sizes that are taken for CT's as they follow words on it.
    other_modality: bool = False  # Findings of CT, MRI or the like were set aside.


def select(sentences: list[Sentence], vocabulary: Vocabulary) -> Selection:
    selection = Selection()
    legend = _category_lists(sentences)
    sonographic = any("ultrasound" in sentence.names for sentence in sentences[:3])
    elsewhere = generic = advising = False
    story = _story(sentences, vocabulary)
    for i, sentence in enumerate(sentences):
        if sentence.section == "history" or i in story:
            selection.history.append(sentence)
            continue
        roles, opening = sentence.roles, sentence.tokens[0].name
        runs_on = i > 0 and sentences[i - 1].end == "semicolon"
        explains = (i - 1 in legend or i - 2 in legend) and roles.isdisjoint(("side", "size", "site"))
        generic = (generic and runs_on and "side" not in roles) or (explains and not sentence.first)
        generic = generic or i in legend or _states_a_rule(sentence, roles)
        if generic:
            continue
        advising = (advising and runs_on) or sentence.tokens[0].role == "advice"
        if advising or "advice" in roles:
            sentence.tokens = _without_advice(sentence.tokens, advising, selection, vocabulary)
        concluded = i > 0 and sentences[i - 1].section == "impression"
        elsewhere = elsewhere and not (sentence.first and (sonographic or concluded))
        if elsewhere or "other_modality" in sentence.names or "density" in sentence.names:
            elsewhere = _drop_other_modality(sentence, elsewhere, selection, vocabulary)
            # Under the title of an ultrasound report, an earlier CT takes up one sentence.
            titled = (
                (i or opening == "ultrasound")
                and "ultrasound" in sentences[0].names
                and not any("size" in s.roles for s in sentences[: min(i, 20)])
            )
            elsewhere = elsewhere and not (titled and "size" in roles)
        (selection.history if sentence.section == "preamble" else selection.findings).append(sentence)
    return selection


def _story(sentences: list[Sentence], vocabulary: Vocabulary) -> set[int]:
    """What a case history tells before "ultrasound showed", if it neither places nor describes a lesion of ours."""
    scans = (i for i, s in enumerate(sentences[:12]) if "ultrasound" in s.names and "verb" in s.roles)
    scan = next((i for i in scans if sentences[i].section == "findings"), 0)
    if not scan or not any({"noun", "size"} <= sentence.roles for sentence in sentences[scan : scan + 4]):
        return set()
    told = takewhile(lambda s: s.names.isdisjoint(vocabulary.groups["nodular"] | vocabulary.echoes), sentences[:scan])
    return {i for i, s in enumerate(told) if s.end == "stop" and "verb" in s.roles and s.names.isdisjoint(_OURS)}


def _category_lists(sentences: list[Sentence]) -> set[int]:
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


def _states_a_rule(sentence: Sentence, roles: set[str]) -> bool:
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
    general = "advice" in sentence.roles or sentence.names & {"premenopausal", "postmenopausal"}
    return bool(general) and not (placed or counted)


def _without_advice(tokens: list[Token], advising: bool, selection: Selection, vocabulary: Vocabulary) -> list[Token]:
    kept: list[Token] = []
    advice: list[Token] = []
    for i, token in enumerate(tokens):
        if advising and token.role == "close" and any(t.role == "open" for t in advice[-12:]):
            pass  # The brackets are the advice's own.
        elif token.role == "advice":  # But "consider dermoid" is a diagnosis.
            advising = at(tokens, i + 1 + (at(tokens, i + 1).name == "a")).name not in vocabulary.diagnoses
        elif (
            token.role in {"comma", "close", "item", "but"}
            or (token.role == "colon" and len(advice) > 2)
            or (token.role == "side" and any(t.name in {"shows", "within"} for t in tokens[i + 1 : i + 4]))
        ):
            advising = False
        (advice if advising else kept).append(token)
    if any(token.role == "noun" for token in advice):
        selection.advised += [token for token in advice if token.role == "size"]
    return kept


def _drop_other_modality(sentence: Sentence, elsewhere: bool, selection: Selection, vocabulary: Vocabulary) -> bool:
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
                    or at(rest, 0).role == "suggests"
                    or not kept
                    or len(tokens) < 8
                )
                said = list(takewhile(lambda t: t.name != "ultrasound", rest))  # 查体 is also a check-up.
                elsewhere = elsewhere and not any(t.name in vocabulary.echoes for t in said)
            elif (
                at(tokens, i - 1 - (tokens[i - 1].role in {"unknown", "site"})).role == "prep"
            ):  # "a 2 cm nodule on CT"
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
