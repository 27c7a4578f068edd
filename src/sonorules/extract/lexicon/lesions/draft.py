"""One lesion, gathered from all its mentions, before its signs become features."""

from dataclasses import dataclass, field

from sonorules.extract.lexicon.lesions.mention import Mention
from sonorules.extract.lexicon.sentences.clauses import PartSize
from sonorules.extract.lexicon.token import Token
from sonorules.extract.lexicon.vocabulary import Vocabulary
from sonorules.features import Organ

PHYSIOLOGIC = frozenset(["follicle", "corpus_luteum"])  # Lesions only when measured.


@dataclass(slots=True, eq=False)
class Draft:
    organ: Organ
    source: Mention  # The first mention.
    side: Token | None
    position: Token | None = None
    size: Token | None = None
    prior: Token | None = None
    label: int | None = None
    signs: list[Token] = field(default_factory=list)
    inherited: list[Token] = field(default_factory=list)  # Said of its group: its own signs outrank these.
    repeated: list[Token] = field(default_factory=list)  # Said in the impression.
    notes: list[Token] = field(default_factory=list)
    parts: list[PartSize] = field(default_factory=list)
    unread: list[Token] = field(default_factory=list)
    conflicts: list[Token] = field(default_factory=list)
    concluded: bool = False  # The impression has spoken of it.

    @property
    def size_mm(self) -> float:
        return float(max(self.size.value)) if self.size else 0.0

    def add(self, mention: Mention, shared: bool, vocabulary: Vocabulary) -> None:
        """`shared`: the mention is about other lesions too."""
        first, several = self.source is mention, shared or mention.plural
        self._place_and_measure(mention)
        if mention.section != "impression" or self.source.section == "impression":
            # "The cyst" only points back; it doesn't undo "unilocular".
            start = mention.noun.start if mention.noun and not first else None
            for sign in mention.signs:
                (self.repeated if sign.name == "cystic" and sign.start == start else self.signs).append(sign)
        elif mention.signs:  # "Nodules with calcification" doesn't say which of them has it.
            self.repeated += [sign for sign in mention.signs if not (several and sign.name in vocabulary.parts)]
        if first or mention.section != "findings":
            self.inherited += mention.inherited
        if mention.notes:
            stated = several and any(note.role == "stated" for note in self.notes[:40])
            self.notes += [note for note in mention.notes if not (stated and note.role == "stated")]
        if first and mention.parent and mention.parent.size is None:
            self.notes += mention.parent.notes[:20]
        self.concluded = self.concluded or (mention.section != "findings" and not shared)

    def _place_and_measure(self, mention: Mention) -> None:
        settled = (
            self.side and self.side.name != "bilateral" and (self.source.own_side or mention.section == "addendum")
        )
        told = mention.own_side or (self.side is None and mention.size)
        if told and not settled and mention.side_name not in {"", "bilateral"}:
            self.side = mention.side
        if mention.size and not self.conflicts:
            if self.size is None or len(mention.size.value) > len(self.size.value):
                self.size = mention.size
            elif self.size.name == "guessed":
                self.size.name = mention.size.name  # The unit is confirmed.
        self.position = self.position or mention.position
        self.prior = self.prior or mention.prior
        self.label = self.label or mention.label
        self.parts += mention.parts
        self.unread += mention.strays

    def claim_part_size(self) -> None:
        """In "a cyst with septa measuring 5 cm", the only size is the cyst's."""
        for entry in sorted(self.parts, key=lambda entry: -max(entry.size.value)):
            size = entry.size
            told = size.role == "size" and self.size_mm == max(size.value)
            if not entry.sure and size.name != "below" and (told or not self.size):
                self.size = size
                self.parts.remove(entry)
                if size.role == "bound" or (
                    entry.part.name in {"solid_part", "papilla", "clot"} and len(size.value) == 1
                ):
                    self.unread.append(size)
                return


def same_side(a: Token | None, b: Token | None) -> bool:
    return a is None or b is None or a.name == b.name or "bilateral" in (a.name, b.name)
