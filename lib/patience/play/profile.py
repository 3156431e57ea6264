"""All that is saved: the records, and the rounds. What the records hold is in `records/`."""

from __future__ import annotations

from engine.variants import rule_sets_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.round import Round


def game_id(game: str) -> int:
    """In a save, a game goes by its default rule set."""
    return rule_sets_of(game)[0].id


class Record:
    """Its `data` is a section of the save, empty at first. Replacing that is enough to save it."""

    def __init__(self, owner: Profile, tag: int) -> None:
        self._owner, self.tag, self._data = owner, tag, b""

    @property
    def data(self) -> bytes:
        return self._data

    @data.setter
    def data(self, data: bytes) -> None:
        self._data, self._owner.has_unsaved_record = data, True


class Profile:
    def __init__(self) -> None:
        # A game has a round of free play and one of its journey. By game: the later played of
        # the two, and the other.
        self.rounds: dict[str, Round] = {}
        self.set_aside: dict[str, Round] = {}
        self.current_game = ""  # the game on the table, if any has a round
        self.has_unsaved_play = self.has_unsaved_record = False
        self.records: list[Record] = []
        # To save something more, add its record. A tag never changes; saves/layout.py has others.
        self.settings = self._keep(4)  # a byte for each id
        self.statistics = self._keep(5)
        self.seen = self._keep(6)
        self.offered_lessons = self._keep(7)  # a byte for each game
        self.buttons_explained = self._keep(8)  # likewise
        self.games_ended = self._keep(11)  # a byte that goes round, a step for each ending
        self.results = self._keep(12)
        self.recent = self._keep(13)
        self.last_graded = self._keep(14)
        self.stars = self._keep(15)
        self.achievements = self._keep(16)

    def current_round(self) -> Round:
        """The one on the table."""
        return self.rounds[self.current_game]

    def all_rounds(self) -> list[Round]:
        return list(self.rounds.values()) + list(self.set_aside.values())

    def setting(self, id: int) -> int:
        return self.settings.data[id]

    def change_setting(self, id: int, choice: int) -> None:
        """Change a setting."""
        data = self.settings.data
        self.settings.data = data[:id] + bytes((choice,)) + data[id + 1 :]

    def is_unsaved(self) -> bool:
        return self.has_unsaved_play or self.has_unsaved_record

    def _keep(self, tag: int) -> Record:
        self.records.append(Record(self, tag))
        return self.records[-1]
