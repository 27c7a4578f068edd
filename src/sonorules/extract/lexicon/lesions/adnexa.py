"""An adnexal lesion's features, from its signs."""

from typing import Any

from sonorules.extract.lexicon.lesions.describe import Description
from sonorules.extract.lexicon.lesions.draft import Draft
from sonorules.extract.lexicon.token import Token
from sonorules.extract.lexicon.vocabulary import Vocabulary

_BY_LOCULES = ("unilocular", "bilocular", "multilocular")


class AdnexalDescription(Description):
    def __init__(self, draft: Draft, vocabulary: Vocabulary) -> None:
        super().__init__(draft, vocabulary)
        self.choose_highest("solid_component", "irregular", "internal_echoes", "incomplete_septa", "shadowing")
        self.choose_highest("flow_site", "unassessable")
        if {True, False} <= set(self.values("solid_component")) and not self.conflicts:
            self.conflicts += self.tokens("solid_component")
        self._classic()
        self._architecture()
        self._projections()
        self._flow()
        architecture = self.value("architecture")
        cyst = architecture not in {None, "solid"}
        # A cyst is irregular by its inner wall, a solid lesion by its outer contour.
        if not cyst and "contour" in self.said and not self.value("irregular"):
            self.features["irregular"] = ("irregular" in self.values("contour"), self.tokens("contour"))
        if architecture == "solid":
            self.features.pop("internal_echoes", None)
            self.features.pop("solid_component", None)
        else:
            self._contents(cyst)
        self.leave_open("solid_component", "has_solid")
        self.leave_open("irregular", *([] if cyst else ["contour"]))
        self.leave_open("shadowing")

    def reverses(self, name: str, values: set[Any]) -> bool:
        return name in {"solid_component", "irregular"}

    def _classic(self) -> None:
        """One favoured diagnosis counts; a differential doesn't."""
        said = self.said.get("classic", [])
        named = {value for value, _ in said if value != "other"}
        if named == {"hemorrhagic", "corpus_luteum"} and not any(token.hedged for _, token in said):
            named = {"corpus_luteum"}
        if len(named) == 1:
            start = next(token.start for value, token in said if value in named)
            if not any(value == "other" and abs(token.start - start) < 80 for value, token in said):
                self.choose("classic", named.pop())

    def _architecture(self) -> None:
        said = self.said
        values = [(_by_septa(token) or value, token) for value, token in said.get("architecture", ())]
        divided = any(value in {"bilocular", "multilocular"} and not token.denied for value, token in values)
        for token in self.tokens("locules"):
            if divided and token.value == 1:  # "One locule holds a solid area."
                continue
            if isinstance(token.value, int) and token.value > 0:
                self.features["locules"] = (token.value, [token])
                values.append((_BY_LOCULES[min(token.value, 3) - 1], token))
            elif token.value:
                values.append(("multilocular", token))
        said["architecture"] = values
        solid = [token for value, token in values if value == "solid"]
        cysts = [(value, token) for value, token in values if value != "solid"]
        locules = [(value, token) for value, token in cysts if value != "cystic" and not token.denied]
        if len({value == "unilocular" for value, _ in locules}) > 1:
            self.conflicts += [token for _, token in locules]
        # "No septa" alone doesn't make it a cyst.
        known_cyst = not solid and said.keys() & {"internal_echoes", "classic", "irregular", "solid_component"}
        if all(token.denied for _, token in cysts) and not known_cyst:
            cysts = []
        by_share = any(token.origin == "share" for token in self.tokens("solid_component"))
        if solid and (not cysts or ("mostly_solid" in said and not by_share)):
            self.choose("architecture", "solid")
        elif cysts:
            self.choose(
                "architecture", max((value for value, _ in cysts), key=self.vocabulary.ranks["architecture"].index)
            )
            if solid:
                self.features["solid_component"] = (True, solid)
        elif "solid_component" in said and "has_cystic" in said:
            self.features["architecture"] = ("cystic", self.tokens("has_cystic"))

    def _projections(self) -> None:
        parts = [(size, part) for size, part, _ in self.draft.parts if part.name in {"papilla", "solid_part"}]
        limit = self.vocabulary.limits["projection_mm"]
        if parts and all(
            max(size.value) < limit or (size.role == "bound" and max(size.value) == limit) for size, _ in parts
        ):
            self.features["irregular"] = (True, [part for _, part in parts])  # Too low to be a solid component.
            if self.value("solid_component"):
                del self.features["solid_component"]
            return
        if sizes := [size for size, _ in parts if size.role == "size"]:
            largest = max(sizes, key=lambda size: max(size.value))
            self.features["solid_component_mm"] = (max(largest.value), [largest])
        tokens = [token for token in self.tokens("has_solid") if token.name == "papilla" and token.value != 0]
        if not tokens:
            self.choose_highest("papillary_projections")
            return
        self.features["solid_component"] = (True, tokens)
        counts = [token.value for token in tokens if isinstance(token.value, int)]
        further = [
            token.value
            for token in tokens[1:]
            if token.origin == "another" and token in self.draft.signs and isinstance(token.value, int)
        ]
        counts += [counts[0] + sum(further)] if further else []
        several = any(isinstance(token.value, str) for token in tokens)
        if max(counts, default=0) > 1 or (counts and not several):
            self.features["papillary_projections"] = (max(counts), tokens)
        elif several or sizes:
            self.features["papillary_projections"] = ("multiple" if several else 1, tokens)
        else:
            self.uncertain.append("papillary_projections")

    def _flow(self) -> None:
        """A stated score outranks words. "No internal flow" beside flow in the wall is not score 1."""
        said = self.said.get("color_score", [])
        scores = [value for value, token in said if token.origin == "score"]
        best = max(scores or self.values("color_score"), default=0)
        if scores or best > 1 or (best and "flow" not in self.said):
            self.choose("color_score", best)
        none_inside = [token for _, token in said if token.name == "internal_flow"]
        if none_inside and "flow" in self.said:
            self.features.setdefault("flow_site", ("wall", none_inside))

    def _contents(self, cyst: bool) -> None:
        said = self.said
        if "echoic_part" in said and not self.value("solid_component"):
            benign = self.value("classic") in {"dermoid", "hemorrhagic", "endometrioma"}
            if benign or "not_solid" in said or "solid_component" in said:
                self.features["internal_echoes"] = (True, self.tokens("echoic_part"))
            else:  # A lump inside, and no word on what it is.
                self.uncertain.append("solid_component")
        if cyst and "echoic" in said:
            self.features["internal_echoes"] = (True, self.tokens("echoic"))
        explained = (
            self.features.keys() & {"solid_component", "classic"}
            or self.value("architecture") in {"septated", "bilocular", "multilocular"}
            or any(token.name in {"echoes", "clot"} for token in self.tokens("internal_echoes"))
        )
        if "complex" in said and not explained:
            self.choose("complex", True)


def _by_septa(token: Token) -> str | None:
    if token.name != "septa" or token.denied or token.value in {None, "plural"}:
        return None
    return _BY_LOCULES[2 if token.value == "many" else min(token.value, 2)]
