"""Give a clause's sizes, signs and notes to the mention in focus."""

from sonorules.extract.lexicon.lesions.mention import ORGAN_OF, Mention, affirmed
from sonorules.extract.lexicon.lesions.topic import Topic
from sonorules.extract.lexicon.sentences.clauses import Clause, PartSize
from sonorules.extract.lexicon.token import Token

LUMPS = ("papilla", "solid_part", "clot", "echoic_part")  # A size that follows one of these is most likely its own.


def fill(topic: Topic, clause: Clause) -> None:
    focus = topic.focus
    if focus and focus.past and not topic.is_near(focus) and (clause.sides or not clause.names & {"it", "measures"}):
        focus = None  # A new sentence is no longer about the earlier scan.
    if focus is None:
        if not (clause.sizes or clause.signs or clause.notes):
            return
        focus = topic.start("bare", clause)
    elif (
        "another" in clause.names and not clause.noun and _is_another(clause) and (focus.size or focus.kind == "organ")
    ):
        if not clause.part_sizes or ORGAN_OF.get(focus.site) == "thyroid":
            pair = (
                focus.parent
                if focus.parent and "all" in focus.parent.names and len(focus.parent.children) < 2
                else None
            )
            focus = topic.start("bare", clause, pair)  # 各见一结节…另一个
            focus.another = True
    elif focus.kind == "organ" and clause.notes and clause.notes[0].role == "stated" and not topic.is_near(focus):
        topic.site = topic.organ or topic.site  # A category on a line of its own is not the last organ's.
        focus = topic.start("organ", None)
    if focus.prior and "now" in clause.names and not focus.size:
        _outdate(focus, clause.tokens[0], topic.vocabulary.alarms)
    if "alike" in clause.names and not focus.dated:
        others = [
            m
            for m in topic.mentions[-6:]
            if m is not focus and m.size and m.kind != "organ" and ORGAN_OF.get(m.site) == ORGAN_OF.get(focus.site)
        ]
        focus.inherited += [sign for other in others[-1:] for sign in (other.inherited + other.signs)[:40]]
    named = clause.noun is not None and clause.noun is focus.noun
    if named:  # What stands with the noun holds for every size that follows.
        focus.signs += clause.signs
    resolved = "resolved" in clause.names and (
        not clause.signs or any(t.role in {"noun", "site"} for t in clause.tokens)
    )
    focus.gone = focus.gone or resolved or (named and "removed" in clause.names and not clause.sizes)
    focus.names |= clause.names
    if clause.sizes or clause.bound:
        focus = _give_sizes(topic, clause, focus)
    for mention in (focus,) if clause.noun or clause.sizes or not focus.size else topic.run:
        mention.signs += () if named else clause.signs
        mention.notes += clause.notes
    if topic.chinese and focus.size and not (clause.noun or clause.sizes or clause.sides):
        _share_margin(topic, clause, focus)
    if clause.notes and focus.site in {"fluid", "peritoneum"}:  # "A mass with ascites, O-RADS 5"
        lesions = [m for m in topic.mentions[-4:] if m.kind == "lesion" and m.site in ORGAN_OF and topic.is_near(m)]
        for lesion in lesions[-1:]:
            lesion.notes += [note for note in clause.notes if note.role == "stated"]
    if not (clause.noun or clause.sizes) and focus.size and not clause.names.isdisjoint(("another", "within")):
        topic.described = True  # A size that follows is that of something beside or inside it.
    if clause.signs:
        topic.described = topic.described or (bool(focus.size or focus.parent) and not clause.noun)
        for sign in reversed(clause.signs):
            if sign.name in topic.vocabulary.parts and not sign.denied:
                if not (named and clause.noun) or sign.start > clause.noun.start or clause.part_sizes:
                    topic.part = sign
                break


def _give_sizes(topic: Topic, clause: Clause, focus: Mention) -> Mention:
    """Returns the focus, which a further size moves on."""
    of_parts = []
    for entry in clause.part_sizes:
        if focus.past or not entry.size.past:
            focus.parts.append(entry)
            of_parts.append(entry.size)
    if clause.bound and not clause.part_sizes:
        _bound(topic, focus, clause.bound)
    for size in clause.sizes:
        if size not in of_parts:
            focus = _measure(topic, clause, focus, size)
            focus.names |= clause.names
    return focus


def _is_another(clause: Clause) -> bool:
    """As in "another of 5 mm" and "below it is a second, bilocular"."""
    return bool(clause.sizes) or any(
        (a.role, b.name, c.role) == ("verb", "another", "comma")
        for a, b, c in zip(clause.tokens, clause.tokens[1:], clause.tokens[2:], strict=False)
    )


def _share_margin(topic: Topic, clause: Clause, focus: Mention) -> None:
    """The margin that closes 左叶大者…，右叶大者…，边界清 is that of both, unless the first has its own."""
    margins = [sign for sign in affirmed(clause.signs) if "margin" in topic.vocabulary.signs[sign.name].affirmed]
    for sibling in focus.parent.children[-3:] if margins and focus.parent else ():
        if sibling is not focus and sibling.reference == focus.reference == "largest" and topic.is_near(sibling):
            sibling.inherited += margins


def _bound(topic: Topic, focus: Mention, bound: Token) -> None:
    if topic.part and bound.name == "below":  # "several bumps, none over 2 mm"
        focus.parts.append(PartSize(bound, topic.part, True))
    elif bound.origin in {"above", "at_least"} and focus.noun and not (topic.part or focus.plural or bound.past):
        if focus.introduced or "measures" in focus.names or ("a" in focus.names and bound.start > focus.noun.start):
            focus.parts.append(PartSize(bound, focus.noun, False))  # "a mass of at least 7 cm"


def _measure(topic: Topic, clause: Clause, focus: Mention, size: Token) -> Mention:
    """Returns the focus, which is a new one if the size is another lesion's."""
    part = topic.part
    if focus.past and not size.past and focus.noun:  # "Last year's solid nodule now measures 1 cm."
        focus.past, focus.prior, focus.size = False, focus.size, None
        for sign in focus.signs:
            sign.past = False
        _outdate(focus, size)
    if size.past and not focus.past:
        focus.prior = focus.prior or size
    elif focus in topic.groups:
        picked = len(clause.sides) > 1 and clause.sides[0].name == "bilateral"
        group, focus = focus, topic.start("bare", clause if picked else None, focus)
        focus.size = size
        if _is_one_a_side(clause, group) and group.side and not focus.own_side:
            twin = topic.start("bare", None, group)
            focus.take_place((group.side.becomes("side", "left"), None))
            twin.take_place((group.side.becomes("side", "right"), None))
            twin.size, focus = size, twin
    elif focus.size is None and part and part.name in LUMPS and _may_be_the_parts(clause, focus, size):
        # "Five papillae, the tallest 11 mm" leaves the cyst unmeasured.
        focus.parts.append(PartSize(size, part, clause.reference == "largest" and not (focus.plural or focus.parent)))
    elif part and (focus.size or focus.kind == "organ"):
        focus.parts.append(PartSize(size, part, True))
    elif focus.size is None:
        focus = topic.start("bare", None) if focus.reference == "all" and focus.signs else focus
        focus.size = size
    else:
        return _second_size(topic, clause, focus, focus.size, size)
    return focus


def _may_be_the_parts(clause: Clause, focus: Mention, size: Token) -> bool:
    """A thyroid nodule's parts are seldom measured in three dimensions."""
    whole = ORGAN_OF.get(focus.site) == "thyroid" and len(size.value) == 3
    return focus.kind != "organ" and clause.noun is None and not whole


def _outdate(focus: Mention, today: Token, kept: frozenset[str] = frozenset()) -> None:
    """What was said with the earlier size holds only where today's words are silent."""
    old = [sign for sign in focus.signs[:40] if sign.start < today.start and sign.name not in kept]
    focus.inherited += old
    focus.signs = [sign for sign in focus.signs if sign not in old]


def _is_one_a_side(clause: Clause, group: Mention) -> bool:
    """As in "a cyst in each ovary, both 3 cm" and 双叶多发结节，大者均约5mm."""
    shared = clause.reference in {"all", "largest"} and "all" in clause.names and len(clause.sizes) == 1
    paired = "largest" in group.names or ("many" not in group.names and (group.count or 0) <= 2)
    return (
        shared
        and paired
        and group.side_name == "bilateral"
        and clause.names.isdisjoint(("respectively", "it", "colon"))
    )


def _second_size(topic: Topic, clause: Clause, focus: Mention, first: Token, size: Token) -> Mention:
    names, listed = clause.names, "joint" in clause.names and len(clause.sizes) > 1
    corrected = "now" in focus.names and (
        first.name == "guessed" or bool(topic.today and (focus.prior or len(size.value) > len(first.value)))
    )
    if focus.kind == "organ":
        paired = focus.side_name == "bilateral" and clause.lead.role == "and" and not clause.signs
        focus = topic.start("organ" if paired else "bare", None)  # "The lobes measure 4.3 and 4.1 cm."
    elif _is_the_organs(clause, focus) and max(size.value) > max(first.value):
        return focus  # "The ovary contains a 4 cm cyst and measures 5 cm."
    elif not clause.sides and ("now" in names or corrected or ("changed" in names and "from" not in names)):
        if focus.parent and not focus.parent.plural and focus.parent.size:  # "was 9, 10 and 12 mm, and is now"
            for child in focus.parent.children:
                child.past = True
            topic.turn_to(focus := focus.parent)
        focus.prior = first  # "has shrunk to 1.6 cm"
        if focus.dated:
            _outdate(focus, size, topic.vocabulary.alarms)
    elif not listed and max(size.value) == max(first.value) and 1 in (len(size.value), len(first.value)):
        size = max(first, size, key=lambda token: len(token.value))  # The same size, told twice.
    elif listed or focus.parent or _continues_a_list(topic, clause, first, size):
        sibling, focus = focus, topic.start("bare", None, focus.parent or focus)
        focus.inherited += [
            sign for sign in sibling.signs[:20] if sign.start < first.start and "respectively" in sibling.names
        ]
        if sibling.own_side and sibling.side and sibling.side.start < first.start:  # "on the left, 5 and 6 mm"
            focus.side, focus.own_side = sibling.side, True
    else:
        focus.strays.append(size)
        return focus
    focus.size = size
    return focus


def _is_the_organs(clause: Clause, focus: Mention) -> bool:
    goes_on = clause.lead.role == "and" and clause.tokens[1].name == "measures"
    return goes_on and focus.own_site and not focus.parent and not focus.names.isdisjoint(("shows", "within"))


def _continues_a_list(topic: Topic, clause: Clause, first: Token, size: Token) -> bool:
    alike = len(size.value) >= min(len(first.value), 2)
    return clause.lead.role in {"and", "comma"} and "wall" not in clause.names and not topic.described and alike
