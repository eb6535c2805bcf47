"""The scorecard's lines and the verdicts as cards, each with the ways on from it."""

from mapkit.lab.protocol import Card, Replay, Source, Spot, Version, WarningKey
from mapkit.playtest import Playtest, Results
from mapkit.playtest.scorecard import TITLES, Line
from mapkit.playtest.verdicts import Verdict
from mapkit.text import msg

# Where a topic with no warning leads: a heat map, or a table.
_HEAT_OF = {"starts": "city_start", "board": "built"}
_SHEET_OF = {"plants": "plants", "rules": "rules"}


def key_of(verdict: Verdict) -> WarningKey:
    return (verdict.finding.code, verdict.about)


class Cards:
    def __init__(self, version: Version, run: Playtest, results: Results) -> None:
        self._board, self._run, self._results = version.board, run, results
        both = zip(results.board.cities, version.board.cities, strict=True)
        # The editor's name for each city, which an edition or a variant may rename.
        self.names = {played.name: own.name for played, own in both}

    def scorecard(self) -> tuple[Card, ...]:
        return tuple(map(self._of_line, self._results.scorecard))

    def verdicts(self) -> tuple[Card, ...]:
        return tuple(map(self._of_verdict, self._results.verdicts))

    def _of_line(self, line: Line) -> Card:
        title = msg("{topic}: {answer}", topic=line.title, answer=line.label)
        plain = Card(line.topic, line.answer, title, line.text)
        if line.answer == "clear" and not self._results.effort.complete:
            # Other player counts, or bots that have learnt the map, may yet find a fault.
            title = msg("{topic}: Fine so far", topic=line.title)
            plain = plain._replace(answer="so far", title=title)
        if line.verdict is None:
            if heat := _HEAT_OF.get(line.topic):
                return plain._replace(spot=Spot(heat))
            return plain._replace(sheet=_SHEET_OF.get(line.topic, "ranks"))
        told = self._of_verdict(line.verdict)
        if line.topic == "rules":
            # The line above it has the place, the game and the remedy.
            rules = tuple(each for each in told.sources if each.kind in ("rule", "variant"))
            return plain._replace(sources=rules, sheet="rules")
        alike = [f for f in self._results.faults if f.question.stick.topic == line.topic]
        return told._replace(key=line.topic, title=title, text=line.text, more=len(alike) > 1)

    def _of_verdict(self, verdict: Verdict) -> Card:
        finding, fault, example = verdict.finding, verdict.fault, verdict.example
        title = msg("Note")
        if fault:
            title = msg("{topic}: Problem", topic=TITLES[fault.question.stick.topic])
        return Card(
            key_of(verdict),
            "fault" if verdict.is_warning else "note",
            title,
            finding.text,
            self._spot(verdict),
            self._sources(verdict),
            example and Replay(self._run.series_of(example), example),
            warning=key_of(verdict) if fault else None,
        )

    def _spot(self, verdict: Verdict) -> Spot | None:
        finding, names = verdict.finding, self.names
        members = (c for region in finding.regions for c in self._results.board.members[region])
        cities = () if finding.links else finding.cities or tuple(members)
        if not (verdict.heat or cities or finding.links):
            return None
        shown = verdict.fault.question if verdict.fault else verdict.example
        return Spot(
            verdict.heat,
            shown.players if shown else None,
            tuple(names[city] for city in cities),
            tuple((names[a], names[b]) for a, b in finding.links),
        )

    def _sources(self, verdict: Verdict) -> tuple[Source, ...]:
        if (fault := verdict.fault) is None:
            tried = (t for t in self._run.trials if verdict.about in (t.key, str(t.label)))
            return tuple(source for trial in tried for source in self._rule(trial.place))[:1]
        found = self._rule(fault.cause.place) if fault.cause else []
        if fault.culprit.part == "plant":
            found.append(Source("plant", fault.culprit.name))
        elif fault.culprit.part == "fuel":
            found.append(Source("fuel"))
        return tuple(found)

    def _rule(self, place: int) -> list[Source]:
        """From its place among the rules as they are played."""
        use = self._results.board.rules[place]
        if use in self._board.rules:
            return [Source("rule", self._board.rules.index(use))]
        return [Source("variant")] * any(use in v.rules for v in self._board.variants)
