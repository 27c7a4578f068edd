"""Turn drafts and tokens into the published models, with spans of the caller's text."""

from functools import lru_cache
from typing import Any, Literal

from sonorules.extract.lexicon.lesions.describe import Description, Features
from sonorules.extract.lexicon.lesions.draft import Draft
from sonorules.extract.lexicon.token import Token, extent
from sonorules.extract.lexicon.words.normalise import Text
from sonorules.features import (
    AdnexalFeatures,
    AdnexalLesion,
    Flag,
    Lesion,
    Patient,
    Span,
    ThyroidFeatures,
    ThyroidNodule,
)

_SPANS = 6  # Per feature or flag.
_SPELT_TR = ("acr_tirads", "ai_tirads")
_MESSAGES = {
    "unread": (
        "These words look like a finding but were tied to no lesion or feature",
        "以下内容疑似所见，但未能对应到病灶或特征",
    ),
    "contradiction": ("The report says things that can't all hold", "报告中的以下描述相互矛盾"),
}


def to_flags(
    code: Literal["unread", "contradiction"], lesion: int | None, tokens: list[Token], text: Text
) -> list[Flag]:
    if not tokens:
        return []
    spans = tuple(Span(**span) for span in _spans(tokens, text))
    quotes = ", ".join(f'"{" ".join(span.text[:80].split())}"' for span in spans)
    english, chinese = _MESSAGES[code]
    return [
        Flag(
            code=code, lesion=lesion, message=f"{english}: {quotes}.", message_zh=f"{chinese}：{quotes}。", spans=spans
        )
    ]


def to_patient(features: Features, text: Text) -> Patient:
    evidence: dict[str, Any] = {}
    return Patient(**_values(features, evidence, text), evidence=evidence)


def to_lesion(description: Description, text: Text, system: str | None) -> Lesion:
    """`system` is the one thyroid system that the report names, if it names just one."""
    draft, thyroid = description.draft, description.draft.organ == "thyroid"
    own: Features = {}
    if draft.side and (draft.side.name in {"left", "right"} or (thyroid and draft.side.name == "isthmus")):
        own["side"] = (draft.side.name, [draft.side])
    if draft.position and thyroid:
        own["position"] = (draft.position.name, [draft.position])
    if draft.size:
        own["size_mm"] = (draft.size_mm, [draft.size])
    if draft.prior:
        own["prior_dimensions_mm"] = (draft.prior.value, [draft.prior])
    evidence: dict[str, Any] = {}
    fields = _values(own, evidence, text)
    fields["features"] = _features(thyroid, *_values(description.features, evidence, text).items())
    fields["evidence"] = evidence
    fields["dimensions_mm"] = draft.size.value if draft.size else ()
    if description.uncertain:
        fields["uncertain"] = tuple(dict.fromkeys(description.uncertain))
    if draft.notes:
        fields["stated"] = _stated(draft, text, system if thyroid else None)
    return ThyroidNodule(**fields) if thyroid else AdnexalLesion(**fields)


@lru_cache(1024)
def _features(thyroid: bool, *values: tuple[str, Any]) -> ThyroidFeatures | AdnexalFeatures:
    return (ThyroidFeatures if thyroid else AdnexalFeatures)(**dict(values))


def _stated(draft: Draft, text: Text, default: str | None) -> list[dict[str, Any]]:
    """A bare "TI-RADS 4" counts only if no category names its system."""
    notes = [note for note in draft.notes if not note.past or draft.source.past]
    categories = [n for n in notes if n.role == "stated" and (n.name == "orads_us") == (draft.organ == "adnexa")]
    bare = [note for note in notes if note.role == "stated" and note.name == "tirads"]
    stated: dict[tuple[str | None, str], dict[str, Any]] = {}
    for note in [note for note in categories if note.name != "tirads"] or bare[-1:]:
        system = default if note.name == "tirads" else note.name
        system = None if system in _SPELT_TR and not note.value.isdigit() else system
        category = f"TR{note.value}" if system in _SPELT_TR else note.value
        stated.setdefault((system, category), {"system": system, "category": category, "span": _spans([note], text)[0]})
    entries = list(stated.values())
    total = next((note for note in notes if note.role == "points"), None)
    if total and draft.organ == "thyroid":
        if not any(entry["system"] == default for entry in entries):
            entries.append({"system": default, "category": None, "span": _spans([total], text)[0]})
        next(entry for entry in entries if entry["system"] == default)["points"] = total.value
    return entries


def _spans(tokens: list[Token], text: Text) -> list[dict[str, Any]]:
    if len(tokens) == 1:
        token = tokens[0]
        return [
            text.span(*extent(token.cue, token)) if token.denied and token.cue else text.span(token.start, token.end)
        ]
    ends = {extent(t.cue, t) if t.denied and t.cue else (t.start, t.end) for t in tokens}
    return [text.span(start, end) for start, end in sorted(ends)[:_SPANS]]


def _values(features: Features, evidence: dict[str, Any], text: Text) -> dict[str, Any]:
    """Their spans go into `evidence`."""
    values = {}
    for name, (value, tokens) in features.items():
        values[name], evidence[name] = value, _spans(tokens, text)
    return values
