"""A thyroid nodule's features, from its signs."""

from typing import Any

from sonorules.extract.lexicon.lesions.describe import Description
from sonorules.extract.lexicon.lesions.draft import Draft
from sonorules.extract.lexicon.token import Token
from sonorules.extract.lexicon.vocabulary import Vocabulary

_NEAR = ("near_capsule", "near_trachea", "near_nerve")
_RANKED = {
    "composition",
    "margin",
    "extrathyroidal_extension",
    "microcalcification",
    "biopsy",
    "elasticity_grade",
    *_NEAR,
}
_AS_SAID = {*_RANKED, "echogenicity", "shape"}  # Where the report says it once.


class ThyroidDescription(Description):
    def __init__(self, draft: Draft, vocabulary: Vocabulary) -> None:
        super().__init__(draft, vocabulary)
        for name, said in self.said.items():
            if len(said) == 1 and name in _AS_SAID and said[0][0] is not None:
                self.features[name] = (said[0][0], [said[0][1]])
            elif name in _RANKED:
                self.choose_highest(name)
            elif name == "echogenicity":
                self._echogenicity()
            elif name == "shape":
                self._shape()
        self._composition()
        self._foci()
        self._far_apart("margin", "smooth_contour", "smooth")
        self._far_apart("foci", "foci", "calcification")
        if self.hedged:
            for name in ("extrathyroidal_extension", "foci", "shape", "margin", *_NEAR):
                self.leave_open(name)
            if "foci" in self.hedged and self.value("foci") and "punctate" not in self.value("foci"):
                self.uncertain.append("foci")

    def reverses(self, name: str, values: set[Any]) -> bool:
        if name == "foci":
            return "none" in values and "comet_tail" not in values
        opposites = {"composition": {"solid", "cystic"}, "margin": {"smooth", "irregular"}}
        return name in {"shape", "extrathyroidal_extension"} or values == opposites.get(name)

    def _far_apart(self, name: str, *plain: str) -> None:
        """Of "smooth" or "no foci" and its opposite far away, one is likely to be about something else."""
        said = self.said.get(name, ())
        if len(said) > 1 and not self.conflicts:
            first = next((t for value, t in said if value in {"smooth", "none"} and t.name in plain), None)
            if first and all(value in {"smooth", "none"} or abs(t.start - first.start) > 70 for value, t in said):
                later = [token for value, token in said if value in {"irregular", "punctate"}]
                self.conflicts += [first, *later] if later else []

    def _composition(self) -> None:
        """Solid and cystic words, or a part of the other kind, make it mixed."""
        said, values = self.said, set(self.values("composition"))
        if not values <= {"solid", "cystic"}:
            return
        levels = set() if values else set(self.values("echogenicity"))
        cystic = "cystic" in values or "has_cystic" in said or levels == {"anechoic"}
        solid = "solid" in values or "has_solid" in said or bool(levels - {"anechoic"})
        has_part = "has_solid" in said and any(token.name != "papilla" for token in self.tokens("has_solid"))
        if has_part and not (values or cystic) and "no_cystic" in said:
            self.features["composition"] = ("solid", self.tokens("has_solid", "no_cystic"))
        elif (cystic and (solid or "echoic_part" in said)) or (not values and has_part):
            evidence = self.tokens("composition", "has_solid", "has_cystic", "echoic_part")
            self.features["composition"] = ("mixed", evidence)
        elif not values and "has_cystic" in said:  # "Multilocular" is cystic; "with cystic areas" is not.
            self.features["composition"] = ("cystic" if "architecture" in said else "mixed", self.tokens("has_cystic"))

    def _echogenicity(self) -> None:
        """It is that of the solid part, so anechoic counts only when it stands alone."""
        levels = [value for value in self.values("echogenicity") if value != "anechoic"]
        self.choose("echogenicity", "very_hypoechoic" if "very_hypoechoic" in levels else [*levels, "anechoic"][0])
        if {"hypoechoic", "very_hypoechoic"} & set(levels) and {"isoechoic", "hyperechoic"} & set(levels):
            self.conflicts += self.tokens("echogenicity")

    def _shape(self) -> None:
        worded = {value for value, token in self.said.get("shape", ()) if token.origin != "measured"}
        if shapes := worded or set(self.values("shape")):
            self.choose("shape", "taller_than_wide" if "taller_than_wide" in shapes else "wider_than_tall")
        if len(worded) > 1:
            self.conflicts += self.tokens("shape")

    def _foci(self) -> None:
        if not (said := self.said.get("foci")):
            return
        if "microcalcification" in self.hedged:  # "Bright specks that may be microcalcifications"
            said = [(value, token) for value, token in said if token.name != "punctate_foci" or token.denied]
            if not said:
                return
        if len(said) == 1 and said[0][0] != "calcification":
            self.features["foci"] = (() if said[0][0] == "none" else (said[0][0],), [said[0][1]])
            return
        tails = [token.start for value, token in said if value == "comet_tail"]
        shadows = [token.start for value, token in self.said.get("shadowing", ()) if value]
        rim = "rim_calcification" in self.values("foci")
        foci: dict[str, list[Token]] = {}
        for value, token in said:
            # The tail or the shadow may come a clause later.
            plain = token.name in {"punctate_foci", "foci", "calcification"} and not token.denied
            if plain and any(-25 < tail - token.end < 45 or token.origin == "label" for tail in tails):
                value = "comet_tail"
            elif value == "calcification" and not rim and any(0 <= shadow - token.end < 40 for shadow in shadows):
                value = "macrocalcification"
            foci.setdefault(value, []).append(token)
        if foci.keys() & {"punctate", "macrocalcification", "rim_calcification"}:
            foci.pop("calcification", None)  # Its type is given after all.
        present = tuple(kind for kind in foci if kind != "none")
        self.features["foci"] = (present, [token for kind in present or ["none"] for token in foci[kind]])
