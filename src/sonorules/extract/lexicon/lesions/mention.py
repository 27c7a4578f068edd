"""A stretch of text about one thing."""

from typing import Literal

from sonorules.extract.lexicon.sentences.clauses import PartSize, Place
from sonorules.extract.lexicon.token import Token
from sonorules.extract.lexicon.vocabulary import Vocabulary
from sonorules.features import Organ

ORGAN_OF: dict[str, Organ] = {
    "thyroid": "thyroid",
    "lobe": "thyroid",
    "ovary": "adnexa",
    "pelvis": "adnexa",
    "pouch": "adnexa",
}
PICKS = ("largest", "smaller", "one_of")
Kind = Literal["lesion", "organ", "bare"]  # It has a lesion's noun; it names an organ or the like; neither.


class Mention:
    __slots__ = (
        *("kind", "sentence", "section", "site", "side", "own_site", "own_side", "lent_side", "item", "plural"),
        *(
            "introduced",
            "another",
            "some",
            "past",
            "denied",
            "gone",
            "dated",
            "today",
            "reference",
            "noun",
            "position",
            "size",
            "prior",
        ),
        *("label", "count", "parent", "children", "signs", "inherited", "notes", "parts", "strays", "places", "names"),
    )

    def __init__(self, kind: Kind, sentence: int, section: str, site: str, side: Token | None = None) -> None:
        self.kind, self.sentence, self.section = kind, sentence, section
        self.site, self.side = site, side  # The site is the name of a concept.
        self.own_site = self.own_side = False  # Said of it, not carried over from the text before.
        self.lent_side = False  # Its side is that of the organ named just before it.
        self.item = self.plural = self.introduced = self.another = self.some = False
        self.past = self.denied = self.gone = False
        self.dated = self.today = False  # Its sentence speaks of an earlier time, or of today.
        self.reference = ""
        self.noun: Token | None = None
        self.position: Token | None = None
        self.size: Token | None = None
        self.prior: Token | None = None
        self.label: int | None = None
        self.count: int | None = None
        self.parent: Mention | None = None  # The "several nodules" that it is one of.
        self.children: list[Mention] = []
        self.signs: list[Token] = []
        self.inherited: list[Token] = []  # The parent's signs.
        self.notes: list[Token] = []
        self.parts: list[PartSize] = []
        self.strays: list[Token] = []  # Sizes that fit nothing.
        self.places: list[Place] = []  # Those that its members share out.
        self.names: set[str] = set()  # Every concept in its clauses.

    def __repr__(self) -> str:
        return f"<{self.kind} {self.site} {self.side} {self.size} {self.signs}>"

    @property
    def side_name(self) -> str:
        return self.side.name if self.side else ""

    def alarms(self, vocabulary: Vocabulary) -> list[Token]:
        return [sign for sign in affirmed(self.signs) if sign.name in vocabulary.alarms]

    def take_place(self, place: Place) -> None:
        (self.side, self.position), self.own_side = place, True


def affirmed(signs: list[Token]) -> list[Token]:
    return [sign for sign in signs if sign.role == "sign" and not sign.denied and not sign.past]
