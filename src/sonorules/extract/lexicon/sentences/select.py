"""Keep what describes today's ultrasound. Set aside the history, legends, advice and other modalities."""

from itertools import takewhile

from sonorules.extract.lexicon.sentences.generic import category_lists, states_a_rule
from sonorules.extract.lexicon.sentences.modality import drop_other_modality
from sonorules.extract.lexicon.sentences.sections import Sentence
from sonorules.extract.lexicon.sentences.selection import Selection
from sonorules.extract.lexicon.token import Token, at
from sonorules.extract.lexicon.vocabulary import Vocabulary

_OURS = frozenset(["thyroid", "lobe", "ovary", "ultrasound", "fluid"])


def select(sentences: list[Sentence], vocabulary: Vocabulary) -> Selection:
    selection = Selection()
    legend = category_lists(sentences)
    elsewhere = generic = advising = False
    story = _story(sentences, vocabulary)
    for i, sentence in enumerate(sentences):
        if sentence.section == "history" or i in story:
            selection.history.append(sentence)
            continue
        roles, opening = sentence.roles, sentence.tokens[0]
        runs_on = i > 0 and sentences[i - 1].end == "semicolon"
        explains = bool(legend) and (i - 1 in legend or i - 2 in legend) and roles.isdisjoint(("side", "size", "site"))
        generic = (generic and runs_on and "side" not in roles) or (explains and not sentence.first)
        generic = generic or i in legend or states_a_rule(sentence, roles)
        if generic:
            continue
        if i == 0 and opening.role == "advice" and "pause" in sentence.names and {"noun", "side", "sign"} <= roles:
            opening.role = "used"  # 请帮忙看下：左叶低回声结节，…
        advising = (advising and runs_on) or opening.role == "advice"
        if advising or "advice" in roles:
            sentence.tokens = _without_advice(sentence.tokens, advising, selection, vocabulary)
        elsewhere = elsewhere and _goes_on_about_it(sentences, i)
        if elsewhere or "other_modality" in sentence.names or "density" in sentence.names:
            elsewhere = drop_other_modality(sentence, elsewhere, selection, vocabulary)
            elsewhere = elsewhere and not ("size" in roles and _is_under_the_title(sentences, i, opening))
        (selection.history if sentence.section == "preamble" else selection.findings).append(sentence)
    return selection


def _goes_on_about_it(sentences: list[Sentence], i: int) -> bool:
    """Whether a sentence that follows words on CT or the like is still about that."""
    before, sentence = sentences[i - 1], sentences[i]
    sonographic = any("ultrasound" in each.names for each in sentences[:3])
    if sentence.first:
        return not (sonographic or before.section == "impression")
    if "other_modality" in before.names and "verb" in before.roles and before.roles.isdisjoint(("noun", "size")):
        return not sentence.roles & {"side", "colon"}  # "Laryngoscopy was normal."
    return True


def _is_under_the_title(sentences: list[Sentence], i: int, opening: Token) -> bool:
    """Before the findings of an ultrasound report, an earlier CT takes up one sentence only."""
    titled = "ultrasound" in sentences[0].names and (i > 0 or opening.name == "ultrasound")
    return titled and not any("size" in sentence.roles for sentence in sentences[: min(i, 20)])


def _story(sentences: list[Sentence], vocabulary: Vocabulary) -> set[int]:
    """What a case history tells before "ultrasound showed", if it neither places nor describes a lesion of ours."""
    scans = (i for i, s in enumerate(sentences[:12]) if "ultrasound" in s.names and "verb" in s.roles)
    scan = next((i for i in scans if sentences[i].section == "findings"), 0)
    if not scan or not any({"noun", "size"} <= sentence.roles for sentence in sentences[scan : scan + 4]):
        return set()
    told = takewhile(lambda s: s.names.isdisjoint(vocabulary.groups["nodular"] | vocabulary.echoes), sentences[:scan])
    return {i for i, s in enumerate(told) if s.end == "stop" and "verb" in s.roles and s.names.isdisjoint(_OURS)}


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
    if {"noun", "size"} <= {token.role for token in advice}:
        start = next((i for i, token in enumerate(advice) if token.name == "the"), len(advice))
        if {"noun", "size", "sign", "side"} <= {
            token.role for token in advice[start:]
        }:  # "for the 2 cm solid left nodule"
            return sorted(kept + advice[start:], key=lambda token: token.start)
        selection.advised += [token for token in advice if token.role == "size"]
    return kept
