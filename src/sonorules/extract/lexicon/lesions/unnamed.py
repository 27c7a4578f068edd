"""A clause with no lesion's noun: "the largest", "both", "on the left", "in the upper pole"."""

from sonorules.extract.lexicon.lesions.fill import LUMPS
from sonorules.extract.lexicon.lesions.mention import ORGAN_OF, PICKS, Mention
from sonorules.extract.lexicon.lesions.topic import Topic
from sonorules.extract.lexicon.sentences.clauses import Clause
from sonorules.extract.lexicon.token import Token

_PLACED_IN_TURN = ("one_of", "first", "first_two", "second", "third")


def locates(topic: Topic, clause: Clause, site: Token) -> bool:
    """Whether the clause stays with the lesion in focus, rather than turning to the site that it names."""
    focus = topic.focus
    if clause.reference in PICKS or (clause.reference in _PLACED_IN_TURN and focus in topic.groups):
        return site.name in ORGAN_OF or site.name == topic.site
    if focus and focus.kind != "organ" and _is_only_a_yardstick(topic, clause, site, focus):
        clause.site = None
        return True
    if "thick" in clause.names and clause.sides and clause.sizes and site.name == "lobe":
        return False
    if focus is None or focus.kind == "organ" or site.name == "fluid" or any(n.role == "status" for n in clause.notes):
        return bool(clause.position and site.name in {"thyroid", "lobe"} and not clause.notes)
    near = topic.is_near(focus)
    if (
        focus.parent
        and focus.size
        and focus.site not in {"", *ORGAN_OF}
        and site.name in ORGAN_OF
        and not clause.placed
    ):
        return False
    if site.name not in ORGAN_OF:
        if clause.lead.role == "suggests":  # "..., likely a fibroid"
            focus.own_site = False
            return True
        graded = any(note.role == "stated" for note in focus.notes[:40])  # Then it is ours, whatever is named next.
        return (
            near
            and clause.placed
            and not (clause.introduced and clause.lead.role == "and")
            and (site.name == "gland" or not (focus.own_site or graded))
        )
    it = "it" in clause.names and "outside" not in clause.names  # Not "the ovary is seen apart from it".
    if clause.position or it or "located" in clause.names or (near and clause.lead.role == "suggests"):
        return True
    if (focus.item or focus.label) and not focus.size and not focus.own_side:
        return True
    group = topic.group_for(clause)
    if (
        focus in topic.groups
        and near
        and clause.sides
        and not (clause.signs or clause.notes)
        and len(focus.places) < (focus.count or 0)
    ):
        return True  # "three nodules in the right lobe, isthmus and left lobe"
    if near and _is_one_more(clause, focus):
        return True
    flat = topic.chinese and is_no_lobe(clause) and group and all(child.own_side for child in group.children[:9])
    if clause.sides and clause.sizes and group and (near or clause.placed or flat):  # "right lobe 9 mm, left lobe 7 mm"
        return clause.placed or not group.own_side or group.side_name == "bilateral"
    return near and (clause.placed or (bool(clause.sides) and not focus.own_side and not (clause.sizes and focus.size)))


def is_no_lobe(clause: Clause) -> bool:
    """A lobe is longer, or is measured in one dimension or in three."""
    return "lobe" in clause.names and all(len(size.value) == 2 and max(size.value) < 35 for size in clause.sizes)


def _is_only_a_yardstick(topic: Topic, clause: Clause, site: Token, focus: Mention) -> bool:
    """As in "isoechoic to the gland", "parallel to the skin" and "it fills the abdomen"."""
    near, ours = topic.is_near(focus), focus.site in ORGAN_OF
    described = clause.reference or (clause.signs and clause.signs[0].start < site.start)
    placed = clause.placed or "darker" in clause.names or (near and site.name == "gland" and not clause.reference)
    if described and placed and not clause.sides and not clause.sizes:
        if site.name in {"gland", "thyroid", "aside"} or (site.name == "uterus" and focus.own_site):
            return True
    if site.name in ORGAN_OF or site.name == "fluid" or any(note.role == "status" for note in clause.notes):
        return False
    if clause.lead.role == "suggests":  # A guess doesn't move a lesion out of the organ that it was put in.
        return ours and focus.own_site and focus.site != "pelvis"
    if site.name == "abdomen" and ours:
        return near
    if clause.introduced and clause.sizes:  # "It shows a 3 cm fibroid."
        return False
    return "it" in clause.names and site.name != "gland" and not (near and clause.placed and not focus.own_site)


def attach_pointer(topic: Topic, clause: Clause) -> None:
    focus, group, reference = topic.focus, topic.group_for(clause), clause.reference
    if focus and _changes_nothing(topic, clause, focus, group):
        return
    if focus and reference in (*_PLACED_IN_TURN, "all") and clause.sides and not (clause.sizes or clause.signs):
        reference = "" if focus in topic.groups and not focus.children else reference  # "one in the isthmus and one in"
    if reference == "all" and clause.sizes and len(clause.sides) == 1 and clause.sides[0].name != "bilateral":
        reference = ""
    if focus and topic.is_near(focus) and _is_one_more(clause, focus):
        topic.start("bare", clause, focus.parent or focus)
        return
    shared = (
        focus and focus.reference == "all" and focus.signs and not (topic.is_near(focus) and clause.placed)
    )  # "Both are smooth."
    if focus and focus.kind != "organ" and not reference and not shared and _places_the_focus(topic, clause, focus):
        return
    parent = group if reference in ("", "first", "second", "third", *PICKS) else None
    parent = None if "another" in clause.names and clause.signs and clause.sides else parent
    near = focus if focus and topic.is_near(focus) else None
    if not (parent or reference or clause.site) and near and _is_its_twin(clause, near):
        parent = near
    elif (
        not (parent or reference) and near and near.parent and near.size and clause.sizes and clause.lead.role == "and"
    ):
        parent = (
            near.parent if near.side and near.side.start > near.size.start else None
        )  # "cysts of 5 cm on the left and"
    elif (
        near
        and near.kind == "organ"
        and (near.size or (near.own_site and not near.own_side))
        and not (reference or clause.position)
    ):
        parent = None
    if not parent and focus and focus.item and focus.kind == "bare" and not focus.size and not focus.signs:
        topic.place(focus, clause)
        focus.reference = reference
        return
    within = topic.headed or (
        topic.chinese and topic.site_sentence == topic.sentence and topic.site == "uterus" and not clause.sides
    )
    if not parent and topic.site not in ORGAN_OF and not within:
        topic.site = topic.organ
    # In "Both lobes are enlarged, right 6 cm, left 5 cm" the sides are the organ's.
    listing = near and near.kind == "organ" and not (parent or reference or clause.position)
    mention = topic.start("organ" if listing else "bare", clause, parent)
    if near and near.parent and near.size and not (near.own_side or near.signs) and clause.lead.role == "and":
        if mention.parent is near.parent and mention.own_side and clause.sizes and clause.placed:
            near.side, near.own_side = mention.side, True  # "12 mm and 8 mm in the left lobe"
    mention.reference, mention.another = reference, "another" in clause.names and bool(clause.sizes)
    beside = "another" in clause.names and "located" in clause.names  # "The second lies below it."
    if reference not in {"", "one_of"} and not (clause.sides or parent or beside):
        mention.side = None


def _is_one_more(clause: Clause, focus: Mention) -> bool:
    """As in "two cysts on the right (3 and 2 cm), and a third on the left" and 右叶一个."""
    counted = clause.count == 1 or "another" in clause.names or clause.reference == "smaller"
    listed = focus.size and focus.own_side and focus.parent and not (clause.signs or clause.notes)
    return bool(counted and listed and len(clause.sides) == 1 and clause.sides[0].name != focus.side_name)


def _is_its_twin(clause: Clause, lesion: Mention) -> bool:
    """As in "a cyst of 3 cm on the right and 2 cm on the left"."""
    if lesion.kind != "lesion" or not lesion.noun:
        return False
    told_after = lesion.size and lesion.own_side and lesion.side and lesion.side.start > lesion.noun.start
    return clause.lead.role == "and" or bool(told_after and clause.sizes and clause.sides and not clause.notes)


def _changes_nothing(topic: Topic, clause: Clause, focus: Mention, group: Mention | None) -> bool:
    reference, near = clause.reference, topic.is_near(focus)
    if reference and clause.lead.role == "open" and focus.kind == "lesion" and not (focus.size or focus.plural):
        focus.reference = reference  # "Right corpus luteum (the smaller)"
        return True
    if reference == "all" and not clause.sides and _is_of_its_parts(topic, clause):
        return True
    if topic.part and not clause.sides and (reference in PICKS or (reference and clause.sizes)):
        if focus.size or focus.kind == "organ" or (topic.part.name in LUMPS and not focus.plural):
            return True  # "papillary projections, the largest 9 mm"
    if focus.site and focus.site not in ORGAN_OF and focus.kind != "bare" and not (clause.site or clause.position):
        if focus.kind == "lesion" or near or topic.chinese or (reference in PICKS and focus.names & {"many", "plural"}):
            focus.size = None  # Still the nodes or fibroids, however many are measured.
            return True
    if (
        group
        and "all" in clause.names
        and group in (focus, focus.parent)
        and not any(m.size or m.noun for m in group.children[:9])
    ):
        if reference in {"all", "largest"} and all(side.name == "bilateral" for side in clause.sides):
            topic.turn_to(group)  # 大者均位于中部
            return True
    return reference == "all" and focus.kind == "organ" and near


def _is_of_its_parts(topic: Topic, clause: Clause) -> bool:
    """Whether "all" is said of one lesion's parts: 囊壁及分隔均光滑, "bumps, all under 3 mm"."""
    word = next(token for token in clause.tokens if token.name == "all")
    paired = clause.lead.role == "and" and any(sign.start < word.start for sign in clause.signs)
    return (paired and len(topic.run) == 1 and not (topic.focus and topic.focus.parent)) or bool(
        topic.part and (clause.bound or clause.sizes)
    )


def _places_the_focus(topic: Topic, clause: Clause, focus: Mention) -> bool:
    """Whether the clause says where the lesion in focus lies; if so, place it."""
    side, near = clause.sides[-1].name if clause.sides else "", topic.is_near(focus)
    agrees = side in ("", focus.side_name)
    if focus in topic.groups and not focus.children and near and (side or clause.position):
        if (clause.sizes or (side and any(n.role == "stated" for n in clause.notes))) and len(clause.sides) < 2:
            return False
        _place_members(topic, clause, focus)
        return True
    if side and focus.side_name == "isthmus" and clause.lead.role == "and" and clause.placed and not clause.sizes:
        fits = len(clause.tokens) < 7  # "in the isthmus and the left lobe"
    elif (clause.sizes and focus.size and not clause.part_sizes) or (side and "another" in clause.names):
        fits = False
    elif "located" in clause.names and focus.site == "pelvis" and near and not clause.sizes:
        fits = True  # Where it arises outranks where it lies.
    elif not near and _turns_away(clause, focus):
        fits = False
    elif agrees:
        moved = clause.position and focus.position and clause.position.name != focus.position.name
        fits = not (moved and (side or clause.notes or not near)) or (bool(side) and not focus.own_side and near)
    elif focus.own_side:
        fits = focus.lent_side and clause.placed and near and clause.lead.role != "and" and not topic.chinese
    else:
        fits = near or clause.placed or not focus.size or (focus.item and not focus.side)
    if fits:
        if side and clause.placed and clause.lead.role == "comma" and not clause.sizes:  # "9 mm and 7 mm, on the left"
            for mention in topic.run[:-1]:
                mention.side = mention.side or clause.sides[-1]
        topic.run = [focus] if side and focus.own_side else topic.run
        topic.place(focus, clause)
    return fits


def _turns_away(clause: Clause, focus: Mention) -> bool:
    """A sentence such as "On the right, ..." or "Nothing on the left" doesn't place the lesion before it."""
    if focus.reference in {"first", "second", "last"} and not clause.names & {"it", "located"}:
        return True
    fronted = clause.tokens[0].name in {"prep", "no"} or any(note.role == "status" for note in clause.notes)
    return fronted and bool(clause.sides and focus.size) and not focus.item


def _place_members(topic: Topic, clause: Clause, group: Mention) -> None:
    """As in "three nodules, in the right upper pole, right lower pole and left lobe"."""
    places = clause.places or ([(group.side, clause.position)] if group.side else [])
    if not clause.sides and len(group.places) == 1 and not group.places[0][1]:  # "in the left lobe, upper and lower"
        group.places = []
    number = 2 if clause.reference == "first_two" else clause.count if len(places) == 1 and clause.count else 1
    group.places += [place for place in places if place[0].name != "bilateral"] * min(number, 9)
    bilateral = group.own_side and group.side_name == "bilateral"
    topic.place(group, clause)
    if places and (bilateral or len({side.name for side, _ in group.places}) > 1):
        group.side = places[0][0].becomes("side", "bilateral")
