"""What a report says beyond its lesions: ascites, peritoneum and nodes, and whether each organ is normal."""

from sonorules.extract.lexicon.lesions.describe import Features
from sonorules.extract.lexicon.lesions.mention import ORGAN_OF, Mention, affirmed
from sonorules.extract.lexicon.token import Token
from sonorules.extract.lexicon.vocabulary import Vocabulary
from sonorules.features import Organ, OrganStatus


def settle_site(mention: Mention, organ: Organ) -> None:
    """Once all its words are known. `organ` is the one for a mention that names none."""
    names, default = mention.names, "thyroid" if organ == "thyroid" else "ovary"
    anechoic_area = mention.noun is not None and mention.noun.name == "area" and "anechoic" in names
    sided = mention.own_side and mention.site != "abdomen"
    walled = sided or names & {"wall", "septa", "peritoneal_inclusion", "cystic", "multilocular"}
    pooled = mention.site == "pouch" and {"cystic", "depth"} <= names and names.isdisjoint(("wall", "septa"))
    if "hilum" in names and not mention.own_site:
        mention.site = "node"
    elif anechoic_area and "depth" in names and not walled and mention.site in {"", "ovary"}:
        mention.site = "fluid"
    elif mention.site in {"pouch", "pelvis", "abdomen"} and ((anechoic_area and not walled) or pooled):
        names.add(mention.site)
        mention.site = "fluid"
    elif not mention.site or (mention.site == "abdomen" and mention.kind == "lesion" and organ == "adnexa"):
        mention.site = default


class Surroundings:
    """Features that hold for every lesion of the report. `uncertain` are those that are hedged."""

    def __init__(self, mentions: list[Mention], vocabulary: Vocabulary) -> None:
        self.features: Features = {}
        self.uncertain: set[str] = set()
        self._vocabulary = vocabulary
        self._from_depth: Token | None = None
        for mention in mentions:
            if mention.noun and not mention.past and mention.site in {"fluid", "peritoneum", "node"}:
                self._read(mention, mention.noun)
        if self._from_depth and not self._holds("ascites"):
            self.features["ascites"] = self.features["ascites_from_depth"] = (True, [self._from_depth])
        self.uncertain = {name for name in self.uncertain if not self._holds(name)}
        self.features = {name: value for name, value in self.features.items() if name not in self.uncertain}

    def _holds(self, name: str) -> bool:
        return name in self.features and bool(self.features[name][0])

    def _note(self, name: str, value: bool, token: Token, hedged: bool = False) -> None:
        if hedged:
            self.uncertain.add(name)
        elif name not in self.features or (value and not self._holds(name)):
            self.features[name] = (value, [token])

    def _read(self, mention: Mention, noun: Token) -> None:
        signs = affirmed(mention.signs)
        names = {sign.name for sign in signs}
        if mention.site == "fluid":
            self._fluid(mention, noun, names)
        elif mention.site == "peritoneum":
            if mention.denied or any(sign.denied and sign.name == "thick" for sign in mention.signs):
                self._note("peritoneal_nodules", False, noun)
            elif (
                mention.kind == "lesion"
                or mention.size
                or names & {"peritoneal_nodules", "thick", "solid_part", "malignant"}
            ):
                self._note("peritoneal_nodules", True, noun, noun.hedged or any(sign.hedged for sign in signs))
        elif mention.denied:
            self._note("suspicious_nodes", False, noun)
        elif alarming := [sign for sign in signs if sign.name in self._vocabulary.groups["suspicious_node"]]:
            self._note("suspicious_nodes", True, alarming[0])

    def _fluid(self, mention: Mention, noun: Token, signs: set[str]) -> None:
        depth = mention.size or next((part.size for part in mention.parts), None)
        if mention.denied or mention.gone:
            self._note("ascites", False, noun)
        elif "ascites" in mention.names or ("abdomen" in mention.names and "minimal" not in signs):
            self._note("ascites", True, noun, noun.hedged)
        elif depth and min(depth.value) > self._vocabulary.limits["ascites_depth_mm"]:
            self._from_depth = depth
        else:  # "A large amount", with no place or depth, may or may not be ascites.
            self._note("ascites", False, noun, "marked" in signs and depth is None)


def organ_status(mentions: list[Mention], organ: Organ) -> OrganStatus:
    """For an organ with no lesion. Normal only if every side is called normal or is gone."""
    sides: dict[str, set[str]] = {"left": set(), "right": set()}
    for mention in mentions:
        if ORGAN_OF.get(mention.site) != organ or mention.kind == "lesion":
            continue
        said = {note.name for note in mention.notes if note.role == "status" and not note.past and not note.denied}
        said |= mention.names & {"homogeneous"}
        if mention.noun and mention.noun.denied and "normal" not in said:
            said.add("not_seen")
        for side, known in sides.items():
            if not mention.own_side or mention.side_name in (side, "bilateral"):
                known |= said
    left, right = sides.values()
    if "removed" in left & right:
        return "removed"
    if any("not_seen" in side and "removed" not in side for side in (left, right)):
        return "not_seen"
    normal = all(side & {"normal", "removed"} or {"normal_size", "homogeneous"} <= side for side in (left, right))
    return "normal" if normal else "not_described"
