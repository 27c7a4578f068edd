"""The sentences of a report, sorted by what they can tell."""

from dataclasses import dataclass, field

from sonorules.extract.lexicon.sentences.sections import Sentence
from sonorules.extract.lexicon.token import Token


@dataclass(slots=True)
class Selection:
    findings: list[Sentence] = field(default_factory=list)
    history: list[Sentence] = field(default_factory=list)
    advised: list[Token] = field(default_factory=list)  # Sizes of lesions that only the advice may name.
    carried: list[Token] = field(default_factory=list)  # Sizes that are taken for CT's as they follow words on it.
    other_modality: bool = False  # Findings of CT, MRI or the like were set aside.
