"""Find the lesions that a mention speaks of. None: it is a new one."""

from sonorules.extract.lexicon.lesions.draft import PHYSIOLOGIC, Draft, same_side
from sonorules.extract.lexicon.lesions.mention import Mention, affirmed
from sonorules.extract.lexicon.token import Token
from sonorules.extract.lexicon.vocabulary import Vocabulary

Targets = list[Draft] | None

_ORDINALS = {
    "first": slice(1),
    "second": slice(1, 2),
    "third": slice(2, 3),
    "first_two": slice(2),
    "last": slice(-1, None),
    "last_two": slice(-2, None),
}
_KINDS = ("composition", "echogenicity", "architecture", "classic")


class Resolver:
    """`known` are the organ's recent lesions, and `focus` those spoken of last."""

    def __init__(self, mention: Mention, known: list[Draft], focus: list[Draft], vocabulary: Vocabulary) -> None:
        self.unread: list[Token] = []
        self._mention, self._known, self._focus, self._vocabulary = mention, known, focus, vocabulary
        self._near = [draft for draft in known if not mention.own_side or same_side(mention.side, draft.side)]
        self._concluding = mention.section != "findings"

    def resolve(self) -> Targets:
        size = self._mention.size
        return self._measured(size) if size else self._unmeasured()

    def _measured(self, size: Token) -> Targets:
        mention, near = self._mention, self._near
        for draft in reversed(near) if mention.label and not mention.item else ():
            if draft.label == mention.label and (
                not draft.size or (self._concluding and _is_rounded(size, draft.size))
            ):
                return [draft]
        largest = max(size.value)
        for draft in sorted([draft for draft in near if draft.size_mm == largest], key=lambda draft: draft.concluded):
            if draft.size:
                told_alike = size.value == draft.size.value or 1 in (len(size.value), len(draft.size.value))
                if self._concluding or (told_alike and self._repeats(draft)):
                    return [draft]
        if mention.today and not (mention.another or mention.parent) and "the" in mention.names:
            for draft in near[-1:]:
                if draft.size and draft.source.dated and not draft.source.today:  # "Today the nodule measures"
                    draft.prior, draft.size = draft.size, size
                    return [draft]
        if self._concluding and any(draft.source.section != mention.section for draft in self._known):
            return self._concluded(size)
        for draft in near[-4:]:
            if self._is_retold(draft, size):
                return [draft]
        # "A cyst is seen. It is a 4 cm unilocular cyst."
        if not near or near[-1].size or near[-1].source.plural or mention.another or mention.parent:
            return None
        draft = near[-1]
        if mention.introduced and "and" in mention.names and draft.source.sentence == mention.sentence:
            return None
        labelled = None in (mention.label, draft.label) or mention.label == draft.label
        continued = draft in self._focus or mention.own_side
        return (
            [draft] if labelled and continued and same_side(mention.side, draft.side) and self.fit(draft) >= 0 else None
        )

    def _is_retold(self, draft: Draft, size: Token) -> bool:
        """Whether one of the two sums the other up, with no heading between them, as "the 8 cm cyst" does."""
        mention, source = self._mention, draft.source
        moved = mention.position and not (draft.position and draft.position.name == mention.position.name)
        if moved or mention.another or mention.label or source.plural or source.sentence == mention.sentence:
            return False
        if draft.size is None:
            return source.section == "impression" and mention.own_side and self.fit(draft) >= 0
        if len(size.value) == 1:
            sums_up = "the" in mention.names or any(note.role == "stated" for note in mention.notes[:20])
            sums_up = sums_up and "colon" not in mention.names and not (mention.introduced or mention.parent)
            rough, exact = size, draft.size
        else:  # The conclusion came first.
            graded = draft.organ == "adnexa" and any(note.role == "stated" for note in draft.notes[:20])
            sums_up = source.section == "impression" or (graded and draft.size_mm % 10 == 0 and not draft.label)
            rough, exact = draft.size, size
        close = (
            len(rough.value) < len(exact.value)
            and _is_rounded(rough, exact)
            and max(rough.value) > 0.8 * max(exact.value)
        )
        return sums_up and close and self.fit(draft) >= 0

    def _repeats(self, draft: Draft) -> bool:
        """Whether a lesion of the same size, within the findings, is the same lesion."""
        mention, source = self._mention, draft.source
        if mention.another or mention.parent or (mention.item and source.item):
            return False
        if mention.label and draft.label not in (None, mention.label):
            return False
        if mention.position and draft.position and mention.position.name != draft.position.name:
            return False
        later = source.sentence != mention.sentence and same_side(mention.side, draft.side)
        return later or not (mention.introduced or mention.own_side)

    def _concluded(self, size: Token) -> Targets:
        """A size that the findings don't give exactly: an addendum corrects them, an impression conflicts."""
        mention, corrects = self._mention, self._mention.section == "addendum"
        found = [d for d in self._known if d.source.section != mention.section and (corrects or not d.concluded)]
        near = [draft for draft in found if draft in self._near]
        if fitting := [d for d in near if d.size and _is_rounded(size, d.size)] or [d for d in near if not d.size]:
            return fitting[:1]
        for draft in self._known:
            if any(max(part.size.value) == max(size.value) for part in draft.parts[:20]):
                mention.size = None
                return [draft]
        for draft in found:
            if draft.size_mm == max(size.value) and mention.side and draft.side:  # It is on the other side.
                draft.conflicts += [] if corrects else [mention.side, draft.side]
                draft.side = mention.side if corrects else draft.side
                return [draft]
        described = len(size.value) > 1 and len(mention.signs) > 2
        if len(near) == 1 and near[0].size and not (described or mention.another or mention.label):
            near[0].conflicts += [] if corrects else [size, near[0].size]
            near[0].size = size if corrects else near[0].size
            return near
        if found and mention.kind == "lesion" and not described:
            self.unread.append(size)
        return None

    def _unmeasured(self) -> Targets:
        mention, near = self._mention, self._near
        meant = [draft for draft in self._known if not mention.label or draft.label == mention.label]
        if mention.section == "addendum" and mention.own_side and len(meant) == 1 and meant[0] not in near:
            draft = meant[0]
            corrected = draft.side is not draft.source.side and mention.kind == "bare"  # "... 'right' was an error"
            if mention.kind == "bare" and mention.names.isdisjoint(("lobe", "ovary", "located", "now", "not")):
                draft.conflicts += [] if corrected or not (mention.side and draft.side) else [mention.side, draft.side]
            elif not corrected:
                draft.side = mention.side
            return meant
        if self._concluding and not near and len(self._known) == 1 and mention.kind == "lesion":
            draft = self._known[0]
            if (
                not (draft.source.own_side or draft.concluded) and self.fit(draft) > 0
            ):  # Its side was only carried over.
                return self._known
        if mention.label and (self._concluding or not mention.item):
            labelled = [draft for draft in near if draft.label == mention.label][-1:]
            if labelled and (self._concluding or same_side(mention.side, labelled[0].side)):
                return labelled
            if not self._concluding and mention.kind == "lesion":
                return None
        if mention.own_side:
            near = [draft for draft in near if draft.side and draft.side.name == mention.side_name] or near
        if not mention.names & PHYSIOLOGIC:
            near = [draft for draft in near if draft.size or not draft.source.names & PHYSIOLOGIC]
        if not self._concluding:
            near = [draft for draft in near if draft.size or not draft.source.some] or near
        if near and mention.reference:
            return self._referred(near)
        if mention.position:
            there = [draft for draft in near if draft.position and draft.position.name == mention.position.name]
            near = there or [draft for draft in near if self._concluding or not draft.position]
        if not near:
            return None
        return self._in_impression(near) if self._concluding else self._in_findings(near)

    def _in_findings(self, near: list[Draft]) -> Targets:
        mention = self._mention
        if mention.another or mention.some or (mention.introduced and mention.own_side):
            return None
        if mention.plural and (mention.introduced or "the" not in mention.names):
            return None
        current = [draft for draft in self._focus if draft in near]
        # "The left solid nodule" picks by its words among those on the left.
        picks = (
            mention.own_side and len(near) > 1 and not mention.position and mention.signs and mention.kind == "lesion"
        )
        picks = picks or (
            mention.kind == "lesion" and max(map(self.fit, current), default=0) < 0 < max(map(self.fit, near))
        )
        if not current or picks:
            return self._all_that_fit(near) if self._is_several() else self._best(near)[-1:]
        if len(current) > 1 and mention.position and not mention.plural:  # "The upper one" may be either.
            self.unread.append(mention.position)
        if mention.introduced and min(map(self.fit, current)) < 0:
            return None
        return near if mention.plural and not mention.own_side and len(current) == 1 else current

    def _in_impression(self, near: list[Draft]) -> Targets:
        mention = self._mention
        unplaced = mention.kind == "bare" and not mention.own_side
        if unplaced and not mention.item and self._focus:
            return self._focus
        alarms = mention.alarms(self._vocabulary)
        if mention.some or mention.another:
            return None if alarms else []
        if self._is_several():
            return self._all_that_fit(near)
        best = self._best(near)
        fresh = [draft for draft in best if not draft.concluded]
        if not fresh and self.fit(best[0]) < 0:
            return None
        best = fresh or best
        if len(best) == 1 or (mention.item and not unplaced):  # A numbered list keeps the order of the findings.
            return best[:1]
        if mention.signs and not unplaced:
            self.unread += alarms
            return [] if alarms else best[:1]
        return best if any(note.name == "tirads" for note in mention.notes) else []

    def _is_several(self) -> bool:
        return self._mention.plural or (self._mention.own_side and self._mention.side_name == "bilateral")

    def _best(self, near: list[Draft]) -> list[Draft]:
        fits = [self.fit(draft) for draft in near] if len(near) > 1 else [0]
        return [draft for draft, fit in zip(near, fits, strict=True) if fit == max(fits)]

    def _all_that_fit(self, near: list[Draft]) -> list[Draft]:
        fits = [self.fit(draft) for draft in near]
        return [
            d for d, fit in zip(near, fits, strict=True) if fit > 0 or (fit == 0 and not (d.concluded and any(fits)))
        ]

    def _referred(self, near: list[Draft]) -> Targets:
        mention, name, parent = self._mention, self._mention.reference, near[-1].source.parent
        group = [draft for draft in near if parent and parent in (draft.source.parent, draft.source)]
        members = group if len(group) > 1 and not self._concluding else near
        if name == "all":
            described = mention.kind == "lesion" and (mention.count or ("the" in mention.names and len(group) < 2))
            return [draft for draft in near if self.fit(draft) >= 0] if described else members
        if name == "others":
            return [draft for draft in members if draft not in self._focus]
        if name in _ORDINALS:
            return members[_ORDINALS[name]] or None
        measured = sorted((draft for draft in members if draft.size), key=lambda draft: draft.size_mm)
        if measured and name != "one_of":
            return measured[-1:] if name == "largest" else measured[:1]
        return members[-1:] if not members[-1].size or (mention.own_side and len(near) == 1) else None

    def fit(self, draft: Draft) -> int:
        """Agreements between the mention's words and the lesion's; negative if they name different kinds."""
        signs, said = self._vocabulary.signs, affirmed(self._mention.signs[:60])
        if not said:
            return 0
        seen = affirmed(draft.signs[:60] + draft.inherited[:60])
        names = {name for sign in said for name in (sign.name, *signs[sign.name].like)}
        fit = len(names & {sign.name for sign in seen})
        theirs = kinds(seen + affirmed(draft.repeated[:60]), self._vocabulary)
        for name, values in kinds(said, self._vocabulary).items():
            if values & theirs.get(name, set()):
                fit += 2
            elif name in theirs and _exclude_each_other(name, values, theirs[name]):
                return -1
        return fit


def kinds(signs: list[Token], vocabulary: Vocabulary) -> dict[str, set[str]]:
    """The values that say what kind of lesion it is."""
    found: dict[str, set[str]] = {}
    for sign in signs:
        for name, value in vocabulary.signs[sign.name].affirmed.items():
            if name in _KINDS and value != "other":
                found.setdefault(name, set()).add(value)
    if "anechoic" in found.get("echogenicity", ()):
        found.setdefault("composition", {"cystic"})
    return found


def _exclude_each_other(name: str, said: set[str], seen: set[str]) -> bool:
    if name == "composition":
        return said | seen == {"solid", "cystic"}
    if name == "architecture":
        locules = (said | seen) & {"unilocular", "bilocular", "multilocular"}
        return (("solid" in said) != ("solid" in seen) and len(said | seen) == 2) or len(locules) > 1
    return said | seen != {"hypoechoic", "very_hypoechoic"}


def _is_rounded(size: Token, exact: Token) -> bool:
    """Whether the impression's size is the findings' size, rounded or by another of its dimensions."""
    a, b = max(size.value), max(exact.value)
    to_the_centimetre = a % 10 == 0 and abs(a - b) <= 5 < b / 3
    return bool(set(size.value) <= set(exact.value) or abs(a - b) <= max(0.5, 0.08 * b) or to_the_centimetre)
