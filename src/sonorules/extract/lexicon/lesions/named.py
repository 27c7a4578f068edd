"""A clause with a lesion's noun: a new lesion, one of a group, a part, or the same lesion again."""

from sonorules.extract.lexicon.lesions.mention import ORGAN_OF, PICKS, Mention
from sonorules.extract.lexicon.lesions.parts import is_part, read_as_part
from sonorules.extract.lexicon.lesions.topic import Topic
from sonorules.extract.lexicon.sentences.clauses import Clause
from sonorules.extract.lexicon.token import Token, at


def attach_noun(topic: Topic, clause: Clause, noun: Token) -> None:
    focus, part = topic.focus, topic.part
    if focus and focus.kind != "organ" and _stays_with(topic, clause, noun, focus):
        return
    group = topic.group_for(clause)
    if not clause.site and topic.site not in ORGAN_OF and _is_back_in_our_organ(topic, clause, noun):
        topic.site = topic.organ
    mention = topic.start("lesion", clause, group if group and _is_member(clause, noun, group) else None)
    _name(topic, mention, clause, noun)
    if focus and focus.kind == "lesion" and not focus.side and clause.lead.role == "and" and topic.is_near(focus):
        if (
            clause.placed
            and mention.side
            and mention.side.start > noun.start
            and focus.site in {"", mention.site, topic.organ}
        ):
            focus.take_place((mention.side, None))  # "a cyst and a nodule on the right"
    loose = focus and (focus.kind == "organ" or (focus.kind == "bare" and not (focus.parent and focus.size)))
    loose = loose and not (topic.chinese and clause.introduced and clause.lead.role and "host" not in clause.names)
    if focus and loose and focus.reference != "all" and part and part.name not in {"capsule", "trachea"}:
        if part.name in topic.vocabulary.alarms or not clause.lead.role:  # "Four papillae arise from a cyst."
            mention.signs += [sign for sign in focus.signs if sign.start >= part.start - 12]
            focus.signs, mention.parts = [], focus.parts


def _stays_with(topic: Topic, clause: Clause, noun: Token, focus: Mention) -> bool:
    if clause.site and clause.site.name in ORGAN_OF and focus.parent and focus.site not in {"", *ORGAN_OF}:
        return False  # That was one of several nodes or fibroids.
    if "resolved" in clause.names and not topic.is_near(focus) and not focus.past:
        return False
    if is_part(topic, clause, noun, focus):
        read_as_part(clause, noun)
        if clause.sides or clause.site or clause.position:
            topic.place(focus, clause)
        return True
    pooled = (focus.site == "pouch" and "depth" in focus.names) or (
        focus.site == "abdomen" and "anechoic" in focus.names
    )
    if pooled and clause.site:
        return False  # That was free fluid.
    same_side = not clause.sides or not focus.own_side or clause.sides[0].name == focus.side_name
    headed = focus.label and not (focus.size or focus.signs or noun.value) and topic.is_near(focus)  # "Nodule 1: a ..."
    if headed and same_side and "plural" not in clause.names:
        topic.place(focus, clause)
        _name(topic, focus, clause, noun)
        return True
    unnamed = focus.kind == "bare" and focus.reference not in {"all", "others"}
    if unnamed and same_side and _awaits_its_noun(topic, clause, noun, focus):
        focus.noun = noun
        topic.place(focus, clause)
        _name(topic, focus, clause, noun)
        return True
    settled = not unnamed or (focus.size and clause.lead.role == "suggests")
    if settled and same_side and not clause.sizes and not noun.value and _is_a_diagnosis(topic, clause):
        if not (focus.own_side and clause.sides):
            topic.place(focus, clause)
        return True
    if _only_points_back(topic, clause, noun, focus):
        clause.noun = topic.part = None
        return True
    return False


def _awaits_its_noun(topic: Topic, clause: Clause, noun: Token, focus: Mention) -> bool:
    """As in "1. Right upper pole: a solid nodule" and "Left, 9 mm, solid nodule"."""
    picks = clause.reference or (clause.position and focus.parent and not clause.introduced)
    if (
        (focus.size and (clause.sizes or picks))
        or (focus.reference and clause.reference)
        or clause.names & {"another", "some"}
    ):
        return False
    if clause.site and clause.site.name not in ORGAN_OF and focus.signs and not topic.is_near(focus):
        return False
    if focus.item:
        return topic.is_near(focus) or not (focus.size and focus.signs and clause.sides)
    if focus.label and noun.value and focus.label != noun.value:
        return False
    equated = (
        "is" in focus.names or at(clause.tokens, 1).name in {"is", "was"}
    ) and not focus.signs  # "Of this, 4 cm is a cyst."
    # The size may be the organ's: "Right 4.5 cm, with a nodule".
    apart = focus.parent or (not focus.position and (focus.own_side or not topic.is_near(focus)))
    if focus.size and clause.introduced and not equated and apart:
        return False
    if topic.is_near(focus):
        return True
    return bool(focus.position or focus.parent) and not (focus.size and (clause.sides or focus.parent))


def _is_a_diagnosis(topic: Topic, clause: Clause) -> bool:
    if clause.lead.role == "suggests" or clause.reference in {"first", "second", "last"}:
        return clause.lead.role == "suggests"
    added = clause.sides or clause.names & {"another", "shows", "plural", "many"} or clause.lead.name in {"and", "with"}
    return not added and not clause.names.isdisjoint(topic.vocabulary.diagnoses)


def _only_points_back(topic: Topic, clause: Clause, noun: Token, focus: Mention) -> bool:
    """As in 结节周边 and "the cyst wall"."""
    if not (focus.noun or focus.parent) or noun.value or noun.past != focus.past or clause.names & {"plural", "some"}:
        return False
    introduced = clause.introduced and not (topic.chinese and _is_about_its_flow(clause, noun))
    if introduced or clause.sides or clause.site or clause.reference or clause.position:
        return False
    if focus.reference and not focus.size and clause.signs and clause.signs[0].start < noun.start:
        return False
    if clause.sizes and (focus.size or focus.plural or clause.lead.role == "and"):
        return False
    return topic.is_near(focus) or (focus.site in ORGAN_OF and not topic.resume)


def _is_about_its_flow(clause: Clause, noun: Token) -> bool:
    """As in CDFI示结节周边可见血流."""
    return not (clause.count or clause.sizes) and bool(clause.signs) and clause.signs[0].start > noun.start


def _is_member(clause: Clause, noun: Token, group: Mention) -> bool:
    if "another" in clause.names:
        return False
    if clause.reference in PICKS:
        return True
    if "plural" in clause.names:
        return False
    presented = clause.introduced and (noun.name != "area" or bool(clause.signs))
    singled_out = (
        not presented
        and not noun.value
        and bool(
            clause.sizes
            or clause.sides
            or (clause.position and not any(m.size and not m.position for m in group.children[:9]))
        )
    )
    return singled_out or (bool(clause.sizes) and len(group.children) < (group.count or 0))


def _is_back_in_our_organ(topic: Topic, clause: Clause, noun: Token) -> bool:
    """Whether a lesion with no site of its own is ours, after words on fluid, nodes, uterus or breast."""
    same_sentence = topic.site_sentence == topic.sentence
    if topic.site in {"fluid", "abdomen"}:
        return not same_sentence or noun.name != "area"
    if same_sentence and topic.site == "uterus" and topic.focus and topic.focus.kind == "organ":
        return "another" in clause.names and not clause.names.isdisjoint(("cystic", "mixed"))  # 其上方见囊性包块
    if same_sentence or (topic.headed and not noun.value):
        return False
    after_a_lesion = topic.focus is not None and topic.focus.kind == "lesion"
    if topic.site == "uterus":
        adnexal = clause.names & topic.vocabulary.alarms or ("cystic" in clause.names and not topic.chinese)
        return bool(clause.sides or adnexal)
    if topic.site == "elsewhere":  # Chinese check-ups go on about the breast without naming it again.
        return not topic.chinese and not after_a_lesion
    return bool(clause.sides) or not topic.chinese or not after_a_lesion


def _name(topic: Topic, mention: Mention, clause: Clause, noun: Token) -> None:
    names = clause.names
    mention.kind, mention.noun, mention.past = "lesion", noun, noun.past
    mention.label, mention.count = noun.value or mention.label, clause.count
    mention.introduced = clause.introduced and "the" not in names
    mention.another, mention.some = "another" in names, "some" in names
    mention.plural = "plural" in names or "many" in names or (clause.count or 0) > 1
    mention.plural = mention.plural or (
        len(clause.places) > 1 and clause.introduced and bool(names & {"all", "respectively"})
    )
    bilateral = mention.side_name == "bilateral" and bool(
        clause.sides or (mention.lent_side and "all" in names | mention.names)
    )
    if clause.reference == "all" and not _points_at_known_lesions(topic, clause, bilateral):
        mention.reference = ""
    else:
        mention.reference = clause.reference or mention.reference

    if mention.parent:
        return
    diffuse = noun.name == "area" and "plural" in names  # "patchy hypoechoic areas"
    if (mention.plural or bilateral) and not (diffuse or mention.some or mention.reference == "all"):
        mention.places = [place for place in topic.places + clause.places if place[0].name != "bilateral"]
        if len({side.name for side, _ in mention.places}) > 1:
            mention.side = noun.becomes("side", "bilateral")
        topic.groups = [*topic.groups[-3:], mention]
    elif mention.introduced:
        topic.groups = [group for group in topic.groups if not group.children and topic.is_near(group)]


def _points_at_known_lesions(topic: Topic, clause: Clause, bilateral: bool) -> bool:
    """So do "both nodules" and 上述结节, but not 双叶均见结节."""
    if clause.introduced and ((clause.count or 0) < 2 or clause.sides or "shows" in clause.names):  # Not 两个囊肿均
        return False
    if "the" in clause.names or topic.section != "findings":
        return True
    return not bilateral and any(mention.size and mention.kind != "organ" for mention in topic.mentions[-20:])
