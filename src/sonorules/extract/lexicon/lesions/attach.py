"""Attach each clause to what it speaks of: a lesion, an organ, or something else."""

from sonorules.extract.lexicon.lesions.fill import fill
from sonorules.extract.lexicon.lesions.mention import ORGAN_OF, Mention
from sonorules.extract.lexicon.lesions.named import attach_noun
from sonorules.extract.lexicon.lesions.parts import promote_part
from sonorules.extract.lexicon.lesions.topic import Topic
from sonorules.extract.lexicon.lesions.unnamed import attach_pointer, locates
from sonorules.extract.lexicon.sentences.clauses import Clause
from sonorules.extract.lexicon.sentences.sections import Sentence
from sonorules.extract.lexicon.token import Token


def attach(topic: Topic, sentence: Sentence, clauses: list[Clause]) -> None:
    topic.open_sentence(sentence)
    if "time" in sentence.roles and topic.section == "findings" and _opens_a_new_scan(sentence, clauses):
        topic.groups = []
        for mention in topic.mentions[-40:]:
            mention.past = True
    for i, clause in enumerate(clauses):
        if clause.lead.role == "item" or clause.landmark or len(clause.places) > 1:
            _prepare(topic, clause)
        site, noun = clause.site, clause.noun
        if site and site.name == "lobe" and topic.focus and "liver" in topic.focus.names:
            site.name = "elsewhere"
            clause.names.add("liver")
        if site and site.name in {"fluid", "node", "peritoneum"} and (site.denied or (noun and noun.denied)):
            absence = Mention("organ", topic.sentence, topic.section, site.name)  # It leaves the focus where it is.
            absence.denied, absence.noun = True, site
            topic.mentions.append(absence)
            if noun is None or noun.denied:
                continue
            site = clause.site = None  # "left ovary 3 cm cyst no free fluid"
        if ("cystic_part" in clause.names or clause.part_sizes) and not any(c.noun for c in clauses[i : i + 3]):
            promote_part(topic, clause)
        if clause.noun or site or clause.reference or clause.sides or clause.position:
            _direct(topic, clause, in_table=sentence.end == "cell")
        fill(topic, clause)
        topic.landmark_side = clause.landmark_side or topic.landmark_side
        if "removed" in clause.names and len(sides := [s for s in clause.sides if s.name != "isthmus"]) == 1:
            topic.removed = sides[0]
        if clause.placed and not (clause.noun or clause.sizes or clause.signs or clause.notes):
            topic.places = topic.places + clause.places
        elif clause.sides or clause.noun:
            topic.places = []
    topic.close_sentence(sentence)


def _opens_a_new_scan(sentence: Sentence, clauses: list[Clause]) -> bool:
    """After "Today's scan shows", all that was said before is an earlier one."""
    if not {"now", "ultrasound"} <= {token.name for token in sentence.tokens[:4]}:
        return False
    return any(c.names & {"shows", "colon"} for c in clauses[:2]) and any(c.sizes or c.noun or c.notes for c in clauses)


def _prepare(topic: Topic, clause: Clause) -> None:
    if clause.lead.role == "item":
        mention = topic.start("bare", clause)
        mention.item = True
        # The impression numbers its own list; only ① and the like carry over.
        mention.label = clause.lead.value if topic.section == "findings" or clause.lead.name == "circled" else None
    if "respectively" in clause.names and len(clause.places) > 1 and topic.groups and not clause.noun:
        topic.groups[-1].places, clause.sides, clause.site = clause.places, [], None
    if landmark := clause.landmark:
        focus = topic.focus
        if not topic.site and landmark.name in ORGAN_OF:
            topic.site = topic.organ = landmark.name
        if clause.noun or clause.site or clause.sides:
            return
        if focus and focus.kind != "organ" and topic.is_near(focus):
            topic.place(focus, clause)
        elif landmark.name == "ovary" and clause.landmark_side and "it" not in clause.names:
            if all(sign.name == "abuts" for sign in clause.signs):
                clause.site, clause.sides = landmark, [clause.landmark_side]  # "Beside the left ovary (3 cm) is ..."


def _direct(topic: Topic, clause: Clause, in_table: bool) -> None:
    """Turn the topic to what the clause is about."""
    site, noun, focus = clause.site, clause.noun, topic.focus
    if noun and noun.denied:
        _no_lesion(topic, clause, noun)
    elif noun and not (site and site.name == "fluid"):
        attach_noun(topic, clause, noun)
    elif (
        site and not (in_table and site.name in ORGAN_OF and focus and focus.item) and not locates(topic, clause, site)
    ):
        _new_subject(topic, clause, site)
    else:
        attach_pointer(topic, clause)


def _no_lesion(topic: Topic, clause: Clause, noun: Token) -> None:
    """The organ is free of lesions, unless the words are about the inside of one."""
    focus = topic.focus
    if clause.site or clause.sides or focus is None:
        focus = topic.start("organ", clause)
    elif focus.kind == "bare" and not focus.signs and not focus.parent:
        focus.kind = "organ"
    if focus.kind == "organ":
        # "No suspicious nodule" leaves room for others.
        if all(sign.name in {"solid", "cystic", "mixed", "increased"} for sign in clause.signs):
            focus.notes.append(noun.becomes("status", "normal"))
        focus.strays += [size for size in clause.sizes if len(size.value) > 1]  # What isn't there has no size.
        clause.signs, clause.sizes = [], []


def _new_subject(topic: Topic, clause: Clause, site: Token) -> None:
    focus, resume = topic.focus, topic.resume
    near = focus if focus and topic.is_near(focus) else None
    if near and near.site == "fluid" and site.name in {"abdomen", "pouch", "pelvis", "fluid"}:
        clause.names -= {site.name} if site.denied else set()  # "none above the fundus"
        return
    if site.name in ORGAN_OF and clause.sides and clause.sides[0].name == "bilateral":
        topic.groups = []
    mention = topic.start("organ", clause)
    mention.noun, mention.past = site, site.past
    if site.name == "fluid":
        mention.names |= {near.site} if near and near.kind == "organ" else set()  # "Abdomen: free fluid"
        topic.resume = resume or (focus if focus and focus.kind != "organ" else None)
