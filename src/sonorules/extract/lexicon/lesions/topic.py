"""What the text is talking about at this point: which thing, in which organ, on which side."""

from itertools import takewhile

from sonorules.extract.lexicon.lesions.mention import ORGAN_OF, Kind, Mention
from sonorules.extract.lexicon.sentences.clauses import Clause, Place
from sonorules.extract.lexicon.sentences.sections import Sentence
from sonorules.extract.lexicon.token import Token
from sonorules.extract.lexicon.vocabulary import Vocabulary

_OTHER_SIDE = {"left": "right", "right": "left"}


class Topic:
    def __init__(self, vocabulary: Vocabulary, chinese: bool) -> None:
        self.vocabulary, self.chinese = vocabulary, chinese
        self.mentions: list[Mention] = []
        self.sentence, self.section = 0, "findings"
        self.focus: Mention | None = None
        self.resume: Mention | None = None  # The focus again once the sentence on free fluid ends.
        self.run: list[Mention] = []  # Lesions listed one after the other, which share what follows.
        self.described = False  # The last of them has a description of its own.
        self.groups: list[Mention] = []  # Recent "several nodules".
        self.part: Token | None = None  # The part of the focus that was named last.
        self.places: list[Place] = []  # Named in this sentence before any lesion.
        self.site, self.site_sentence = "", 0
        self.organ = ""  # The last site that was one of our organs.
        self.side: Token | None = None
        self.subject: Mention | None = None  # What the last sentence opened with.
        self._dated = self.today = False
        self._heading: Token | None = None  # The last side that was an organ's.
        self.headed = False  # A heading named another organ, which holds until a site is named.
        self.unresolved: list[Token] = []  # References that may have gone to the wrong lesion.
        self.removed: Token | None = None
        self.landmark_side: Token | None = None  # The last side that was only pointed at.

    def open_sentence(self, sentence: Sentence) -> None:
        if sentence.first:
            self.groups, self.side, self.site, self.headed = [], None, self.organ, False
            if sentence.section != "addendum":
                self.turn_to(None)
        self.section = sentence.section if sentence.section in {"impression", "addendum"} else "findings"
        self.places = []
        self._dated, self.today = not sentence.names.isdisjoint(("past", "history")), "now" in sentence.names
        subject, self.subject = self.subject, None
        if sentence.tokens and sentence.tokens[0].name == "it" and subject and subject.kind == "lesion":
            if self.focus and self.focus.kind == "organ" and not self.focus.size and not sentence.first:
                self.site, self.side = subject.site, subject.side  # "It" passes over an organ named in passing.
                self.turn_to(subject)

    def close_sentence(self, sentence: Sentence) -> None:
        semicolon = sentence.end == "semicolon"
        if sentence.end != "cell" and not (semicolon and self.site not in ORGAN_OF):
            self.sentence += 1
        if self.chinese or not semicolon:
            self.part = None
        if self.resume:
            self.site = self.resume.site
            self.turn_to(self.resume)
        focus = self.focus
        told = focus and focus.kind == "lesion" and focus.site == "elsewhere" and not (focus.size or self.chinese)
        if self.site in {"elsewhere", "aside"} and _is_a_heading(sentence):
            self.headed = sentence.roles.isdisjoint(("no", "answer", "status"))
        if (
            focus and (focus.past or told) and self.site not in ORGAN_OF and not self.headed
        ):  # "Prior breast cancer." heads nothing.
            self.site = self.organ
        if focus and (focus.kind == "organ" or focus.past) and focus.side:
            if self.removed and (
                focus.side.name == self.removed.name or (focus.side.name == "isthmus" and "removed" in focus.names)
            ):
                self.side = _opposite(self.removed, self.removed)  # What is left is the other one.
            elif focus.side.name == "isthmus" and focus.size:
                self.side = None  # Its thickness closes the list of lobe sizes and heads nothing.

    def turn_to(self, mention: Mention | None) -> None:
        self.focus, self.run = mention, [mention] if mention else []
        self.resume, self.part, self.described = None, None, False

    def is_near(self, mention: Mention) -> bool:
        return mention.sentence == self.sentence

    def group_for(self, clause: Clause) -> Mention | None:
        """The latest "several nodules" that this clause could pick one from."""
        side = clause.sides[-1].name if clause.sides else ""
        for group in reversed(self.groups):
            fits = not side or not group.own_side or group.side_name in (side, "bilateral")
            site = group.site or self.organ
            if fits and ORGAN_OF.get(site, site) == ORGAN_OF.get(self.site, self.site):
                return group
        return None

    def start(self, kind: Kind, clause: Clause | None, parent: Mention | None = None) -> Mention:
        if clause and clause.site and clause.site.name == "gland" and self._has_listed_the_lobes():
            self.side = None
        mention = Mention(kind, self.sentence, self.section, self.site, self.side)
        mention.dated, mention.today = self._dated, self.today
        earlier, run, described = self.focus, self.run, self.described
        self.turn_to(mention)
        self.mentions.append(mention)
        if earlier and earlier.kind == "organ" and earlier.own_side and self.is_near(earlier):
            mention.own_side = mention.lent_side = kind == "lesion" and self.side is not None
            mention.names |= earlier.names & {"all"}  # "The ovaries each contain a cyst."
        if parent:
            self._join(mention, parent, earlier, clause)
            listed = earlier and earlier.size and not described and parent in (earlier, earlier.parent)
            if listed and not (clause and clause.noun and clause.signs):
                self.run = [*run[-8:], mention]
        if clause:
            self.place(mention, clause)
        if parent and parent.places and parent.noun and kind == "bare" and not mention.own_side:
            since = {side.name for side, _ in parent.places if side.start > parent.noun.start}
            if len(parent.places) == 1 or (len(since) == 1 and not parent.count):
                mention.take_place(parent.places.pop())
        return mention

    def _join(self, mention: Mention, parent: Mention, earlier: Mention | None, clause: Clause | None) -> None:
        parent.children.append(mention)
        mention.parent, mention.site, mention.past = parent, parent.site, parent.past
        mention.inherited = [*parent.inherited, *parent.signs[:40]][:40]
        if (
            not parent.own_side
            and parent.noun
            and self.side
            and self.side is self._heading
            and self.side.start > parent.noun.start
        ):
            return  # "Three nodules. Right lobe: the first ..."
        if parent.side_name not in {"", "bilateral"}:
            mention.side, mention.own_side = parent.side, parent.own_side
        elif (
            earlier
            and earlier.parent is parent
            and earlier.own_side
            and self.is_near(earlier)
            and (not earlier.size or (clause and "another" in clause.names))
        ):
            mention.own_side = True  # "several on the right, the largest ..."
        elif not mention.lent_side:
            mention.side, mention.own_side = parent.side, False

    def _has_listed_the_lobes(self) -> bool:
        organs = list(takewhile(lambda m: m.kind == "organ" and self.is_near(m), self.mentions[:-4:-1]))
        sides = {mention.side_name for mention in organs if mention.own_side}
        return len(sides) > 1 or "isthmus" in sides

    def place(self, mention: Mention, clause: Clause) -> None:
        """Give the mention the clause's site, side and position."""
        earlier = self.side or self.landmark_side
        if clause.site:
            self._enter(clause.site.name, mention)
        elif clause.landmark and not mention.own_site and mention.kind != "organ":
            landmark = clause.landmark.name
            if clause.outside and landmark in {"thyroid", "lobe", "gland"} and ORGAN_OF.get(mention.site) != "adnexa":
                mention.site, mention.own_site = "aside", True
            elif landmark in {"ovary", "uterus"} and mention.site not in ORGAN_OF and not mention.parent:
                mention.site = "pelvis"
        if clause.sides:
            mention.side = self.side = self._one_side(clause, mention, earlier)
            mention.own_side = not (clause.sides[0].name == "contralateral" and mention.side.name == "bilateral")
            mention.lent_side = False
            self._heading = self.side if mention.kind == "organ" else self._heading
        elif clause.landmark_side and not mention.own_side:
            paired = (
                clause.landmark and clause.landmark.name in {"ovary", "lobe"} and clause.landmark_side.name != "isthmus"
            )
            if paired or mention.side_name in {"", "bilateral"}:
                mention.side = clause.landmark_side
        mention.position = clause.position or mention.position

    def _enter(self, site: str, mention: Mention) -> None:
        again = self.site_sentence == self.sentence
        if site == "gland" and self.site in {"aside", "node"} and not (again or self.chinese):
            site = "thyroid"
        if site == "gland" or (site in {"pouch", "pelvis"} and self.site == "peritoneum" and again):
            return
        if not mention.own_site or mention.site in {"pelvis", "abdomen", "pouch"}:
            mention.site, mention.own_site = site, True
        # Another organ, or the whole organ named anew, ends the side that was being described.
        changed = ORGAN_OF.get(site) != ORGAN_OF.get(self.site) and (self.site or site not in {"ovary", "lobe"})
        if changed or (site in {"thyroid", "pelvis"} and not again):
            if (
                mention.side is self.side
                and not mention.parent
                and not (mention.own_side and (mention.noun or mention.item))
            ):
                mention.side, mention.own_side = None, False
            self.side = None
        self.headed = self.headed and site == self.site
        self.site, self.site_sentence = site, self.sentence
        self.organ = site if site in ORGAN_OF else self.organ

    def _last_side(self, mention: Mention) -> Token | None:
        """In our organs, whatever has been spoken of since."""
        sided = [m for m in self.mentions[-5:] if m is not mention and m.own_side and m.site in ORGAN_OF]
        return sided[-1].side if sided else None

    def _one_side(self, clause: Clause, mention: Mention, earlier: Token | None) -> Token:
        first = clause.sides[0]
        if "it" in clause.names and not clause.site:  # 峡部…，其偏左侧
            if (side := self.side or self._last_side(mention)) and side.name == "isthmus":
                return side
        if first.name == "contralateral":
            return _opposite(self.removed or self.side or earlier or self._last_side(mention) or first, first)
        if len(clause.sides) == 1:
            return first
        names = {side.name for side in clause.sides}
        if {"left", "right"} <= names or (len(names) > 1 and "the" in clause.names and "plural" in clause.names):
            return first.becomes("side", "bilateral")
        if first.name == "isthmus" and "it" in clause.names:  # 峡部：偏右侧
            return first
        if "isthmus" in names and len(names) > 1 and (mention.kind == "lesion" or "removed" in clause.names):
            return next(side for side in clause.sides if side.name != "isthmus")
        return clause.sides[-1] if first.name == "bilateral" and (mention.parent or "colon" in clause.names) else first


def _is_a_heading(sentence: Sentence) -> bool:
    opening = [
        t.role for t in sentence.tokens[:5] if t.role not in {"item", "side"} and t.name not in {"liver", "lung"}
    ]
    return opening[:2] in (["site"], ["site", "colon"])


def _opposite(side: Token, words: Token) -> Token:
    return words.becomes("side", _OTHER_SIDE.get(side.name, "bilateral"))
