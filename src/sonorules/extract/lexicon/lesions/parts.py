"""Tell a part of a lesion from a second lesion."""

from sonorules.extract.lexicon.lesions.mention import ORGAN_OF, Mention
from sonorules.extract.lexicon.lesions.topic import Topic
from sonorules.extract.lexicon.sentences.clauses import Clause, PartSize
from sonorules.extract.lexicon.token import Token

_FOCI = {"comet_tail", "calcification", "macrocalcification", "microcalcification", "punctate_foci"}
_FLUID = {"cystic", "anechoic", "mixed", "mostly_cystic", "mixed_echo"}
_ONLY_THE_PARTS = {"solid", "cystic", "anechoic", "simple", "uneven", "irregular", "smooth", "heterogeneous"}


def is_part(topic: Topic, clause: Clause, noun: Token, host: Mention) -> bool:
    names = clause.names
    # In "a nodule with a cystic area in the left lobe", the place is the nodule's.
    lent = noun.name == "area" and clause.lead.name == "with" and not host.own_side
    placed = (clause.sides or clause.site or clause.position) and not lent
    if placed or clause.reference or noun.value or not _is_a_host(host):
        return False
    before = {token.name for token in clause.tokens if token.start < noun.start}
    if "host" in names or "the" in before or names & topic.vocabulary.diagnoses:
        return False
    area, lead = noun.name == "area", clause.lead.name
    hollow = any(sign.name in _FLUID for sign in host.signs[:40])
    before |= {topic.part.name} if topic.part and not clause.lead.role else set()
    on_wall = topic.chinese and hollow and before & {"wall", "septa"} and not names & {"another", "cystic"}
    smaller = not host.size or all(max(size.value) < max(host.size.value) for size in clause.sizes)
    papillary = "papilla" in names and any(
        sign.name == "papilla" and sign.end + 12 > noun.start for sign in clause.signs
    )
    inside = lead == "within" or bool(on_wall and smaller) or papillary or (area and topic.part is not None)
    if ORGAN_OF.get(host.site) == "thyroid":
        return (
            (inside or lead == "with")
            and (area or hollow or (topic.chinese and "cystic" in names))
            and "another" not in names
        )
    if noun.name == "nodule" and "solid" in names and "another" not in names:
        inside = inside or hollow  # "A solid nodule along its wall."
    if (
        lead == "and"
        and topic.part
        and hollow
        and host.size
        and topic.is_near(host)
        and "within" in host.names
        and not names & {"cystic", "solid"}
    ):
        inside = inside or (smaller and not names & {"another", "anechoic"})  # "contains dots and a bright mass"
    if (
        area
        and host.size
        and (topic.is_near(host) or names & {"wall", "septa", "peripheral", "internal", "clot"})
        and not names & {"another", "anechoic"}
    ):
        inside = inside or smaller
    return inside or (lead == "with" and not names & {"another", "cystic"})


def _is_a_host(mention: Mention) -> bool:
    """In "the right measures 6 cm, including a cyst", the first size is the ovary's."""
    if mention.noun or mention.reference == "all" or ((mention.reference or mention.parent) and mention.signs):
        return True
    return bool(mention.size and (mention.signs or mention.parent or mention.position or mention.reference))


def read_as_part(clause: Clause, noun: Token) -> None:
    """Rewrite "containing a 9 mm solid nodule" as a sign of its host, with a size of its own."""
    names = clause.names
    if names & {"anechoic", "cystic", "simple"}:
        name = "cystic_part"
    elif "papilla" in names:
        name = "papilla"
    elif names & {"solid", "wall", "septa"} or (noun.name == "nodule" and "hyperechoic" not in names):
        name = "solid_part"
    elif names & _FOCI:  # "a comet-tail focus"
        clause.part_sizes = [PartSize(size, noun, True) for size in clause.sizes]
        return
    else:
        name = "echoic_part"
    part = next((s for s in clause.signs if s.name == name), Token("sign", name, clause.tokens[0].start, noun.end))
    part.value, part.hedged = part.value or clause.count, noun.hedged
    # A solid part's echogenicity is the nodule's.
    signs = [s for s in clause.signs if s.name not in _ONLY_THE_PARTS and s.name != name]
    clause.signs = [*(s for s in signs if name == "solid_part" or not s.name.endswith("echoic")), part]
    # In "a cyst containing a 15 mm nodule measures 6 cm", only the first size is the part's.
    leading = [size for size in clause.sizes if size.start < noun.start]
    clause.part_sizes = [PartSize(size, part, True) for size in leading or clause.sizes]


def promote_part(topic: Topic, clause: Clause) -> None:
    """With no lesion to be part of, "a 3 cm cystic area" is one."""
    if clause.part_sizes:
        part = clause.part_sizes[0].part
    elif (
        topic.site == "ovary"
        and (clause.count or "multilocular" in clause.names)
        and (found := [s for s in clause.signs if s.name == "cystic_part"])
    ):
        part = found[0]
    else:
        return
    focus = topic.focus
    hostless = focus is None or focus.kind == "organ" or (focus.kind == "bare" and not _is_a_host(focus))
    placed = clause.sides and clause.site and clause.site.name == "ovary" and clause.site.start < part.start
    if ((hostless and clause.introduced) or placed) and part.name in {"cystic_part", "solid_part"} and not part.denied:
        part.name = part.name.removesuffix("_part")
        clause.noun, clause.part_sizes = part.becomes("noun", "area"), []
