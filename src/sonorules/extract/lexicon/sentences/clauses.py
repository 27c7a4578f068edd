"""A clause, which speaks of one thing, with its words sorted by their job."""

from typing import NamedTuple

from sonorules.extract.lexicon.token import NOTHING, Token, at
from sonorules.extract.lexicon.vocabulary import Vocabulary

Place = tuple[Token, Token | None]  # A side, and a position on that side.

CUTS = frozenset(["comma", "and", "with", "but", "open", "close", "item", "suggests"])
INERT = frozenset(["comma", "and", "with", "colon", "no", "used", "which", "open", "close"])
_PLACING = frozenset(["side", "site", "position", "relation", "prep", "noun"])
_NOTES = frozenset(["stated", "points", "status", "loose"])
_POSITIONS = ("upper", "mid", "lower")
_THIN = ("wall", "septa", "halo", "capsule", "trachea")  # A single thickness or distance is all that they have.
_VAGUE = ("pelvis", "abdomen", "pouch", "gland")  # Any other site in the clause outranks these.


class PartSize(NamedTuple):
    size: Token
    part: Token
    sure: bool  # In "a cyst with septa measuring 5 cm" the size may be the lesion's.


class Clause:
    __slots__ = (
        *("tokens", "lead", "noun", "site", "position", "landmark", "landmark_side", "outside", "placed", "introduced"),
        *("count", "reference", "names", "sides", "places", "sizes", "signs", "notes", "part_sizes"),
        *("bound", "_relation", "_prepped"),
    )

    def __init__(self, tokens: list[Token], vocabulary: Vocabulary) -> None:
        self.tokens = tokens
        self.lead = tokens[0] if tokens[0].role in CUTS else NOTHING  # The comma, conjunction or item mark.
        self.noun: Token | None = None
        self.site: Token | None = None
        self.position: Token | None = None
        self.landmark: Token | None = None  # A site that is only pointed at: "behind the uterus".
        self.landmark_side: Token | None = None
        self.outside = False  # Of the landmark.
        self.placed = False  # A preposition leads to its side or site.
        self.introduced = False  # "A", "there is" or a count presents the noun as new.
        self.count: int | None = None
        self.reference = ""  # "largest", "all", "first", ...
        self.names = {token.name for token in tokens}
        self.sides: list[Token] = []
        self.places: list[Place] = []
        self.sizes: list[Token] = []
        self.signs: list[Token] = []
        self.notes: list[Token] = []  # Stated categories, statuses, unknown words.
        self.part_sizes: list[PartSize] = []
        self._relation, self._prepped = NOTHING, False
        self.bound: Token | None = None  # "under 3 mm"
        parted = False
        for i, token in enumerate(tokens):
            role = token.role
            if role in INERT:
                continue
            if role == "sign" or role == "grade":
                self.signs.append(token)
                parted = parted or token.origin != "" or token.name in vocabulary.parts
            elif role in _PLACING:
                self._place(token, i)
            elif role == "size":
                if self._is_its_own_size(i):
                    self.sizes.append(token)
                elif self._relation.name == "distance":
                    self._relation = NOTHING
            elif role == "count" or token.name in {"a", "shows", "another"}:
                if token.name == "a" and at(tokens, i - 2) is self._relation and tokens[i - 1].role == "prep":
                    self._end_relation()  # "is pushed to the left by a right ovarian mass"
                if self.noun is None or (tokens[i - 1] is self.noun and token.start == self.noun.end):  # 结节两枚
                    self.introduced = self.introduced or token.name != "plural"
                    self.count = token.value or self.count
            elif role == "reference":
                self._refer(token, at(tokens, i + 1), vocabulary)
            elif role in _NOTES or (role == "unknown" and _may_describe(tokens, i)):
                self.notes.append(token)
            elif role == "bound":
                self.bound = token
        if len(self.sides) > 1 and self.sides[0].name == "contralateral":
            del self.sides[0], self.places[0]
        if parted and (self.sizes or self.bound):
            self._find_part_sizes(vocabulary)

    def _is_its_own_size(self, i: int) -> bool:
        """Not a distance, nor the size of a landmark: "1 cm behind", "beside a 3 cm ovary"."""
        after = at(self.tokens, i + 1)
        if self._relation is not NOTHING and (self._relation.name == "distance" or after.role == "site"):
            return self._relation.name != "distance" and at(self.tokens, i + 2).role in {"sign", "noun"}
        leads_away = after.name in {"from", "outside"} and at(self.tokens, i + 2).role != "size"
        leads_away = leads_away and all(sign.name != "papilla" for sign in self.signs)  # "rises 2 mm from the wall"
        return bool(self.noun or self.reference or not leads_away or at(self.tokens, i - 1).name == "measures")

    def _place(self, token: Token, i: int) -> None:
        tokens, role, pointed = self.tokens, token.role, self._relation is not NOTHING
        if role == "relation":
            self._relation = token
        elif role == "noun" and self.site and self._is_a_landmark(i):
            pass
        elif role == "noun":
            self._end_relation()
            self.noun = token if self.noun is None or (token.value and not self.noun.value) else self.noun
        elif role == "prep":
            self._preposition(token, i)
        elif role == "position":
            if self.position and self.sides and tokens[i - 1].role == "and":
                self.places.append((self.sides[-1], token))
            self.position = self.position or (None if pointed else token)
            if self._relation.name == "outside" and (
                self.landmark_side or token.end - token.start > 7
            ):  # "behind the left lower pole"
                self.landmark, self.outside = self.landmark or token.becomes("site", "lobe"), True
        elif role == "side" and pointed:
            self.landmark_side = token
        elif role == "side" and not token.denied:
            self.sides.append(token)
            self.places.append((token, None if self.names.isdisjoint(_POSITIONS) else _position_beside(tokens, i)))
            self.placed = self.placed or self._prepped
        elif role == "site":
            if (
                "ultrasound" in self.names
                and at(tokens, i + 1).role == "modality"
                and token.name not in {"thyroid", "ovary", "elsewhere"}
            ):
                self.landmark = token  # "Pelvic ultrasound" places nothing.
            elif pointed and token.name != "fluid":
                self.landmark = self.landmark or token
                self.outside = self.outside or self._relation.name == "outside"
            elif self._outranks(token):
                self.site, self.placed = token, self.placed or self._prepped

    def _is_a_landmark(self, i: int) -> bool:
        """The noun in "the ovary is seen apart from the mass" and 卵巢位于该团块外侧."""
        j = i - 1 - (self.tokens[i - 1].name == "plural")
        pointed = self._relation.name == "outside" or at(self.tokens, j - 1).name == "located"
        return pointed and self.noun is None and at(self.tokens, j).name == "the"

    def _end_relation(self) -> None:
        if self.noun is None and self.site and self.site.name == "uterus" and self._relation.end >= self.site.end:
            self.site, self.landmark, self.landmark_side = None, self.site, None  # "The uterus is displaced by"
        self._relation = NOTHING

    def _preposition(self, token: Token, i: int) -> None:
        self._prepped = True
        if token.name == "located" or at(self.tokens, i - 1).role in {"sign", "verb"}:
            self._relation = NOTHING
        if token.name == "located" and self.noun:  # Where it arises outranks what was named before it.
            following = self.tokens[i : i + 5]
            if any(t.role == "side" for t in following):
                self.sides, self.places = [], []
            if any(t.name in {"ovary", "thyroid"} for t in following):
                self.site = None

    def _outranks(self, token: Token) -> bool:
        site = self.site
        if site is None or "fluid" in (token.name, site.name):
            return site is None or token.name == "fluid"
        if site.name == "elsewhere":
            return token.name in {"thyroid", "ovary"} and self.noun is None
        return site.name in _VAGUE or (token.name in {"node", "aside", "peritoneum"} and self.noun is None)

    def _refer(self, token: Token, following: Token, vocabulary: Vocabulary) -> None:
        """Not every such word picks lesions: "the largest papilla", "both coarse and punctate foci"."""
        of_a_part = following.name in vocabulary.parts and (token.name != "all" or following.start == token.end + 1)
        of_a_part = of_a_part or (token.name == "smaller" and "some" in self.names)
        of_a_part = of_a_part or (token.name == "all" and following.name == "a" and self.lead.role == "with")
        if token.name != "it" and not of_a_part and not (self.reference and token.name == "all"):
            self.reference = token.name

    def _find_part_sizes(self, vocabulary: Vocabulary) -> None:
        tokens = self.tokens
        behind: Token | None = None
        for i, token in enumerate(tokens):
            if token.role == "noun":
                behind = None
            elif token.name in vocabulary.parts or token.origin in {"wall", "septa"}:
                behind = token
            elif token.role == "size" or (token.role == "bound" and token.name == "below"):
                ahead = _measured_next(tokens[i + 1 : i + 8], vocabulary)
                if ahead and self.noun and self.noun.start < token.start and ahead not in tokens[i + 1 : i + 4]:
                    ahead = None  # "Nodule 12 mm solid hypoechoic smooth punctate foci"
                before = at(tokens, i - 1)
                if before.name == "measures" and at(tokens, i - 2) is behind:  # 实性成分约2cm的包块
                    ahead = None
                # In "a nodule measuring 2 cm whose solid part ...", the size looks back.
                looks_back = self.noun and self.noun.start < token.start and before.role in {"verb", "prep", "colon"}
                leads = ahead and before.role != "noun" and not (looks_back and ahead.start > token.end + 2)
                owner = ahead if leads or (ahead and ahead.role == "noun") else behind
                if owner is None or owner.role == "noun":
                    continue
                thin = owner.name in _THIN or owner.origin in _THIN
                if not ((thin or owner.denied) and len(token.value) > 1):
                    sure = bool(leads) or "thick" in self.names or (thin and owner.name != "septa")
                    self.part_sizes.append(PartSize(token, owner, sure))


def _position_beside(tokens: list[Token], i: int) -> Token | None:
    for j in (i + 1, i - 1, i + 2):
        if 0 <= j < len(tokens) and tokens[j].role == "position":
            return tokens[j]
    return None


def _measured_next(following: list[Token], vocabulary: Vocabulary) -> Token | None:
    """The noun, or else the part, that a size stands before: "a 7 mm solid papilla", "a 5 cm septated cyst"."""
    part = None
    for i, token in enumerate(following):
        if token.role == "noun":
            return token
        if token.role == "prep" and at(following, i - 1).role == "unknown" and at(following, i + 1).role == "sign":
            continue  # "a 2 cm wedge of clot"
        if token.role not in {"sign", "used", "unknown", "axis", "count", "side", "site"}:
            break
        part = part or (token if token.name in vocabulary.parts else None)
    return part


def _may_describe(tokens: list[Token], i: int) -> bool:
    """Whether an unknown word stands where a descriptor would, or is a measurement that makes no sense."""
    word, before, after = tokens[i], at(tokens, i - 1), at(tokens, i + 1)
    follows, leads = word.start - before.end <= 2, 0 <= after.start - word.end <= 1
    if word.value or (leads and after.role in {"sign", "noun", "used"}):
        return True
    if before.role in {"colon", "with"} or before.name in {"is", "shows"}:
        return True
    if before.role == "sign" or before.name in {"was", "a"}:
        return follows and after.role in {"", "prep", "size", "verb"}
    return len(tokens) == 2 and i == 1 and follows and word.end - word.start < 16
