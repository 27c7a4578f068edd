"""Attach each clause to what it speaks of: a lesion, an organ, or something else."""

from itertools import takewhile

from sonorules.extract.lexicon.lesions.ambiguous import unclear_reference
from sonorules.extract.lexicon.lesions.fill import fill
from sonorules.extract.lexicon.lesions.mention import ORGAN_OF, Mention
from sonorules.extract.lexicon.lesions.named import attach_noun
from sonorules.extract.lexicon.lesions.parts import promote_part
from sonorules.extract.lexicon.lesions.topic import Topic
from sonorules.extract.lexicon.lesions.unnamed import attach_pointer, is_no_lobe, locates
from sonorules.extract.lexicon.sentences.clauses import Clause
from sonorules.extract.lexicon.sentences.sections import Sentence
from sonorules.extract.lexicon.token import Token, at
from sonorules.extract.lexicon.vocabulary import Vocabulary


def attach(topic: Topic, sentence: Sentence, clauses: list[Clause]) -> None:
    topic.open_sentence(sentence)
    if "time" in sentence.roles and topic.section == "findings" and _opens_a_new_scan(sentence, clauses):
        topic.groups = []
        for mention in topic.mentions[-40:]:
            mention.past = True
    if "unknown" in sentence.roles and _describes_nothing(sentence, topic.vocabulary):
        for clause in clauses:
            clause.notes = [note for note in clause.notes if note.role != "unknown" or note.value]
    if "sign" in sentence.roles and ("which" in sentence.roles or at(sentence.tokens, 0).name == "the"):
        topic.unresolved += unclear_reference(topic, sentence)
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
        if ("cystic_part" in clause.names or clause.part_sizes) and not _host_follows(
            clauses[i : i + 6], topic.vocabulary
        ):
            promote_part(topic, clause)
        if (
            noun
            and not (clause.sizes or clause.reference or noun.past or "resolved" in clause.names)
            and i + 1 < len(clauses)
        ):
            _look_ahead(clause, noun, clauses[i + 1 : i + 9], topic.chinese)
        if clause.noun or site or clause.reference or clause.sides or clause.position:
            _direct(topic, clause, in_table=sentence.end == "cell")
        fill(topic, clause)
        topic.subject = topic.subject or topic.focus
        topic.landmark_side = clause.landmark_side or topic.landmark_side
        if "removed" in clause.names:
            both = clauses[i - 1].sides if i and clause.lead.role == "and" else []  # "the left lobe and isthmus"
            sides = [s for s in clause.sides if s.name != "isthmus"] or (both if clause.sides else [])
            topic.removed = sides[0] if len(sides) == 1 else topic.removed
        if clause.placed and not (clause.noun or clause.sizes or clause.signs or clause.notes):
            topic.places = topic.places + clause.places
        elif clause.sides or clause.noun:
            topic.places = []
    topic.close_sentence(sentence)


def _describes_nothing(sentence: Sentence, vocabulary: Vocabulary) -> bool:
    """A whole sentence on the patient or the pathology, whose unknown words are no lesion's signs."""
    tokens = sentence.tokens
    if len(tokens) < 4 or sentence.roles & {"size", "colon", "reference"} or tokens[0].name == "the":
        return False
    diagnoses = {token.start for token in tokens if token.name in vocabulary.diagnoses}
    return (
        all(token.start in diagnoses for token in tokens if token.role in {"sign", "noun"}) and "verb" in sentence.roles
    )


def _opens_a_new_scan(sentence: Sentence, clauses: list[Clause]) -> bool:
    """After "Today's scan shows", all that was said before is an earlier one."""
    if not {"now", "ultrasound"} <= {token.name for token in sentence.tokens[:4]}:
        return False
    return any(c.names & {"shows", "colon"} for c in clauses[:2]) and any(c.sizes or c.noun or c.notes for c in clauses)


def _host_follows(clauses: list[Clause], vocabulary: Vocabulary) -> bool:
    hosts = [
        clause for clause in clauses if clause.noun and (clause.sizes or clause.names.isdisjoint(vocabulary.diagnoses))
    ]
    return any(clause in clauses[:3] or "host" in clause.names for clause in hosts)


def _look_ahead(clause: Clause, noun: Token, following: list[Clause], chinese: bool) -> None:
    """A noun is plural if "the largest" or a size for each side follows: 见结节，左叶约5×4mm，右叶约3×2mm."""
    sides, sized = set(), False
    for other in takewhile(lambda c: not c.noun and (not c.site or c.site.name in ORGAN_OF), following):
        lobe = other.site and not other.placed and not (chinese and is_no_lobe(other))
        tagged = other.lead.role == "open" and not other.sizes and sized  # 7×5cm（右）
        sized = bool(other.sizes)
        if len(other.sides) == 1 and (tagged or other.reference == "largest" or (other.sizes and not lobe)):
            sides.add(other.sides[0].name)
    if len(sides) > 1 and len(clause.sides) != 1:
        clause.names.add("many")
        clause.sides = clause.sides or [noun.becomes("side", "bilateral")]
    elif (
        chinese
        and following[0].reference == "largest"
        and following[0].lead.role != "open"
        and ("joint" in clause.names or not clause.count)
    ):
        clause.names.add("many")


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
        elif (
            clause.outside and ORGAN_OF.get(landmark.name) == "thyroid" and ORGAN_OF.get(topic.organ) != "adnexa"
        ):  # "Behind the left lobe, ..., is a mass."
            topic.site, topic.site_sentence = "aside", topic.sentence
            topic.turn_to(None)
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
    if near and near.noun and near.site == "fluid" and site.name in {"abdomen", "pouch", "pelvis", "fluid"}:
        clause.names -= {site.name} if site.denied else set()  # "none above the fundus"
        return
    if site.name in ORGAN_OF and clause.sides and clause.sides[0].name == "bilateral":
        topic.groups = []
    mention = topic.start("organ", clause)
    mention.noun, mention.past = site, site.past
    if site.name == "fluid":
        mention.names |= {near.site} if near and near.kind == "organ" else set()  # "Abdomen: free fluid"
        topic.resume = resume or (focus if focus and focus.kind != "organ" else None)
