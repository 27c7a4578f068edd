"""Merge the mentions into lesions, the impression into the findings, and keep what fits none."""

from sonorules.extract.lexicon.lesions.draft import PHYSIOLOGIC, Draft, same_side
from sonorules.extract.lexicon.lesions.mention import ORGAN_OF, Mention, affirmed
from sonorules.extract.lexicon.lesions.resolve import Resolver, kinds
from sonorules.extract.lexicon.lesions.respectively import deal, share_out_places, share_out_signs
from sonorules.extract.lexicon.sentences.clauses import PartSize
from sonorules.extract.lexicon.token import Token
from sonorules.extract.lexicon.vocabulary import Vocabulary

_ORDER = {"findings": 0, "impression": 1, "addendum": 2}
_RECENT = 40  # Only so many lesions are searched, which keeps the time linear.


class Merger:
    def __init__(self, mentions: list[Mention], vocabulary: Vocabulary) -> None:
        self.drafts: list[Draft] = []
        self.unread: list[Token] = []  # Tied to no lesion.
        self._vocabulary = vocabulary
        self._focus: list[Draft] = []
        self._hostless: list[Mention] = []  # Projections and solid parts that were described before their cyst.
        for mention in mentions:
            if len(mention.places) > 1:
                share_out_places(mention)
            if len(mention.children) > 1 and "respectively" in mention.children[-1].names:
                share_out_signs(mention.children, vocabulary)
        section = "findings"
        for mention in sorted(mentions, key=lambda mention: _ORDER[mention.section]):
            self._focus, section = self._focus if mention.section == section else [], mention.section
            self._merge(mention)
        for draft in self.drafts:
            draft.claim_part_size()
        self.drafts = [draft for draft in self.drafts if draft.size or self._stands_unmeasured(draft)]
        adnexal = [draft for draft in self.drafts if draft.organ == "adnexa"]
        for mention in self._hostless if len(adnexal) == 1 else ():  # They stay flagged.
            adnexal[0].signs += mention.signs
            adnexal[0].parts += mention.parts

    def _merge(self, mention: Mention) -> None:
        if mention.gone and self.drafts and mention.names & {"the", "it"} and not (mention.size or mention.dated):
            earlier = self.drafts[-1]  # "That cyst has gone."
            if same_side(mention.side, earlier.side) and Resolver(mention, [], [], self._vocabulary).fit(earlier) >= 0:
                if (
                    earlier.source.dated
                    and not (earlier.source.today or earlier.prior)
                    and not mention.names & PHYSIOLOGIC
                ):
                    self.drafts.pop()
                elif mention.noun and not mention.names & PHYSIOLOGIC:
                    earlier.conflicts += [mention.noun, earlier.size or mention.noun]
        if mention.gone or (mention.children and not mention.size and any(child.size for child in mention.children)):
            return
        if mention.kind == "organ" and not (mention.signs or mention.notes or mention.strays):
            return
        organ = ORGAN_OF[mention.site]
        if self.drafts and _hosts(mention, self.drafts[-1]):
            _absorb(mention, self.drafts.pop())
        known = [draft for draft in self.drafts[-_RECENT:] if draft.organ == organ]
        if mention.kind == "organ" and not self._is_nodular(mention):
            self._about_the_organ(mention, known)
            return
        resolver = Resolver(mention, known, self._focus, self._vocabulary)
        targets = resolver.resolve()
        self.unread += resolver.unread
        if targets is None:
            if mention.kind == "bare" and not self._is_a_lesion(mention):
                self._stray(mention)
                return
            targets = [Draft(organ, mention, mention.side)]
            self.drafts += targets
        if "respectively" in mention.names and len(targets) > 1:
            deal(mention, targets, self._vocabulary)
        for draft in targets:
            draft.add(mention, len(targets) > 1, self._vocabulary)
        self._focus = targets or self._focus

    def _is_nodular(self, mention: Mention) -> bool:
        """Whether "Right lobe: 1 cm, solid, taller than wide" describes a lesion after all."""
        nodular = self._vocabulary.groups["nodular"]
        if mention.size and "thick" in mention.names and len(mention.size.value) == 1:  # The isthmus's thickness.
            return False
        if (
            mention.size
            and "wider_than_tall" in mention.names
            and not mention.names.isdisjoint(self._vocabulary.echoes)
        ):
            return True
        return (
            bool(mention.size)
            and (len(mention.signs) > 1 or "spongiform" in mention.names)
            and any(s.name in nodular for s in affirmed(mention.signs))
        )

    def _is_a_lesion(self, mention: Mention) -> bool:
        """For words with no noun."""
        if not mention.size:
            return mention.reference == "one_of" and bool(mention.alarms(self._vocabulary))
        features = {name for sign in affirmed(mention.signs) for name in self._vocabulary.signs[sign.name].affirmed}
        described = features & {"composition", "shape", "architecture", "classic", "echogenicity", "foci"}
        if not (described or mention.parent) and any(n.name == "normal" for n in mention.notes[:1]):
            return False  # "Right: 24 mm, normal."
        listed = mention.parent and (mention.parent.kind == "lesion" or mention.inherited)
        second = mention.another or mention.reference == "smaller"
        graded = any(n.role == "stated" for n in mention.notes) or any(s.origin == "score" for s in mention.signs)
        return bool(listed or described or (second and mention.own_side and self.drafts) or graded)

    def _about_the_organ(self, mention: Mention, known: list[Draft]) -> None:
        self._leave_unread(mention)
        stated = [note for note in mention.notes if note.role in {"stated", "points"}]
        if stated and not any(note.name in {"normal", "removed"} for note in mention.notes):
            fitting = [draft for draft in known if not mention.own_side or same_side(mention.side, draft.side)]
            for draft in fitting if len(fitting) == 1 or stated[0].name == "tirads" else ():
                draft.notes += [] if any(note.role == "stated" for note in draft.notes[:40]) else stated

    def _leave_unread(self, mention: Mention) -> None:
        if ORGAN_OF[mention.site] == "adnexa" and any(p.part.name in {"papilla", "solid_part"} for p in mention.parts):
            self._hostless.append(mention)
        nonsense = [note for note in mention.notes if note.role == "unknown" and note.value]  # No lesion is that size.
        self.unread += mention.alarms(self._vocabulary) + mention.strays + nonsense
        self.unread += [size for size, part, _ in mention.parts if len(size.value) > 1 and part.name != "foci"]

    def _stray(self, mention: Mention) -> None:
        """Words with no noun that point at no lesion. A side and a size alone are the lobe's or the ovary's."""
        self._leave_unread(mention)
        singled_out = mention.position or mention.item or mention.reference or mention.another
        signs = affirmed(mention.signs)
        described = (
            kinds(signs, self._vocabulary) or sum(bool(self._vocabulary.signs[s.name].affirmed) for s in signs) > 1
        )
        if mention.size and (singled_out or not mention.own_side or described):
            self.unread.append(mention.size)

    def _stands_unmeasured(self, draft: Draft) -> bool:
        """An unmeasured mention is a lesion if it adds something to the others."""
        source, names = draft.source, {sign.name for sign in affirmed(draft.signs)}
        if names & PHYSIOLOGIC:
            return False
        if source.alarms(self._vocabulary):
            return True
        if source.noun and source.noun.hedged and not (names or source.own_side):  # "Rule out nodule."
            return False
        if source.noun and source.noun.name == "area":
            diffuse = source.plural and draft.organ == "thyroid" and not source.own_side
            if diffuse or names <= {"heterogeneous", "echogenicity"}:
                return False
        others = [
            d
            for d in self.drafts[:_RECENT]
            if d is not draft and d.organ == draft.organ and (d.size or not d.source.plural)
        ]
        if names and names <= {"malignant", "other_diagnosis"} and not source.own_side:
            return not others
        if source.some or (source.plural and not source.another and not names):
            return not any(same_side(draft.side, other.side) for other in others)
        return bool(names or source.own_side or source.label) or not any(other.size for other in others)


def _hosts(mention: Mention, inner: Draft) -> bool:
    gap = mention.sentence - inner.source.sentence
    if "host" in mention.names or gap not in {0, 1}:
        return gap == 0
    names = inner.source.names
    projection = (
        "papilla" in names and not inner.source.own_side and names.isdisjoint(("cystic", "mixed", "unilocular"))
    )
    return projection and {"the", "cystic"} <= mention.names


def _absorb(host: Mention, inner: Draft) -> None:
    """As in "a solid nodule projects from the wall of a cyst"."""
    words = inner.source.noun or inner.size
    if words:
        part = words.becomes("sign", "solid_part")
        host.signs += [
            part,
            *(sign for sign in inner.signs if "flow" in sign.name or sign.name in {"avascular", "papilla"}),
        ]
        host.parts += [PartSize(inner.size, part, True)] if inner.size else []
