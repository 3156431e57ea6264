"""All that is saved: the records, and each game's round."""

from __future__ import annotations

from patience.play.records import Record, SeenDeals, Statistics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from patience.play.round import Round

    AnyRecord = TypeVar("AnyRecord", bound=Record)


class Player:
    def __init__(self) -> None:
        self.rounds: dict[str, Round] = {}  # by game
        self.playing = ""  # the game on the table, if any has a round
        self.has_unsaved_play = False
        self.records: list[Record] = []
        # To save something more, add its record. A tag never changes; those below 4 are taken.
        self.settings = self._keep(Record(4))  # a byte for each id
        self.statistics = self._keep(Statistics(5))
        self.seen = self._keep(SeenDeals(6))
        self.offered_lessons = self._keep(Record(7))  # a byte for each game
        self.told_buttons = self._keep(Record(8))  # likewise

    def round(self) -> Round:
        """The one on the table."""
        return self.rounds[self.playing]

    def setting(self, id: int) -> int:
        return self.settings.data[id]

    def has_unsaved_record(self) -> bool:
        for record in self.records:
            if record.data is not record.saved:
                return True
        return False

    def is_unsaved(self) -> bool:
        return self.has_unsaved_play or self.has_unsaved_record()

    def _keep(self, record: AnyRecord) -> AnyRecord:
        self.records.append(record)
        return record
