"""Holds everything that is saved about the player: the records and the rounds.

A record is one kind of lasting data, such as the settings or the statistics, kept as the very bytes
that are saved. The modules in `records/` interpret those bytes. A round is one deal being played.
"""

from __future__ import annotations

from engine.variants import rule_sets_of
from patience.play.settings import DEALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.round import Round

_DEAL_CHOICE_SIZE = 2


def game_id(game: str) -> int:
    """Return the number that stands for a game in a save: the id of its default rule set."""
    return rule_sets_of(game)[0].id


class Record:
    """One kind of lasting data, which is saved as the section with the number `tag`.

    Its `data` is empty at first. Assigning to `data` marks the profile as needing a save.
    """

    def __init__(self, profile: Profile, tag: int) -> None:
        self._profile = profile
        self.tag = tag
        self._data = b""

    @property
    def data(self) -> bytes:
        return self._data

    @data.setter
    def data(self, data: bytes) -> None:
        self._data = data
        self._profile.has_unsaved_record = True


class Profile:
    """The player's rounds and records, with flags that say whether they need saving."""

    def __init__(self) -> None:
        # A game may have one round of each kind. `rounds` holds the one that was played last, by
        # the game's name, and `set_aside` lists all the others.
        self.rounds: dict[str, Round] = {}
        self.set_aside: list[Round] = []
        # This names the game on the table. It is empty until a round has been dealt.
        self.current_game = ""
        # The first flag is set when a round changes, or another round becomes current. The second
        # is set when a record changes, which takes a larger save.
        self.has_unsaved_play = self.has_unsaved_record = False
        self.records: list[Record] = []

        # To save something more, add a record with a new tag. A tag never changes, and
        # saves/layout.py has the tags that are missing here.
        record = self._add_record
        self.settings = record(4)  # It has one byte for each setting, in order of id.
        self.statistics = record(5)  # It has each rule set's wins and streaks.
        self.seen = record(6)  # It lists the latest deals whose cards the player knows.
        self.offered_lessons = record(7)  # It lists games, each as the byte of its `game_id`.
        self.buttons_explained = record(8)  # It lists games in the same way.
        self.games_ended = record(11)  # It is a one-byte count, used to time the backups.
        self.results = record(12)  # It has each rule set's time, wins by grade and top scores.
        self.recent = record(13)  # It lists the latest games that ended.
        self.last_graded = record(14)  # It has the deal last chosen from each grade.
        self.stars = record(15)  # It has the most stars won on each level of the first roads.
        self.achievements = record(16)  # It lists the ids of the achievements earned.
        self.deal_choices = record(17)  # It has pairs: a `game_id`, and its kind of deal.
        self.second_road_stars = record(18)  # It is like `stars`, for levels 61 to 120.
        self.level_scores = record(19)  # It has the best score on each level that has a par.
        self.best_times = record(20)  # It has each rule set's quickest unaided win.
        self.recent_times = record(21)  # It has the time that each of the recent games took.
        self.kept = record(22)  # It lists the kept deals, with the best result on each.
        self.best_depths = record(23)  # It has the greatest depths reached in the Descent.

    def current_round(self) -> Round:
        """Return the round on the table. Raise KeyError if none has been dealt yet."""
        return self.rounds[self.current_game]

    def all_rounds(self) -> list[Round]:
        return list(self.rounds.values()) + self.set_aside

    def make_current(self, game_round: Round) -> None:
        """Put a round on the table. It replaces any other that has its key."""
        game = self.current_game = game_round.rule_set.game
        others = self.set_aside + [self.rounds.get(game, game_round)]
        self.set_aside = [other for other in others if other.key() != game_round.key()]
        self.rounds[game] = game_round

    def setting(self, setting_id: int) -> int:
        """Return a setting's value, which is an index into its choices in settings.py."""
        return self.settings.data[setting_id]

    def change_setting(self, setting_id: int, choice: int) -> None:
        data = self.settings.data
        self.settings.data = data[:setting_id] + bytes((choice,)) + data[setting_id + 1 :]

    def all_settings(self) -> bytes:
        """Return bytes that change whenever a setting does, or a game's kind of deal."""
        return self.settings.data + self.deal_choices.data

    def deal_choice(self, game: str) -> int:
        """Return the kind of deal chosen for a game, or else the DEALS setting that games share."""
        data = self.deal_choices.data
        for start in range(0, len(data), _DEAL_CHOICE_SIZE):
            if data[start] == game_id(game):
                return data[start + 1]
        return self.setting(DEALS)

    def choose_deals(self, game: str, choice: int) -> None:
        """Set one game's kind of deal, which is an index into DEAL_CHOICES."""
        data, pairs = self.deal_choices.data, bytes((game_id(game), choice))
        for start in range(0, len(data), _DEAL_CHOICE_SIZE):
            if data[start] != pairs[0]:
                pairs += data[start : start + _DEAL_CHOICE_SIZE]
        self.deal_choices.data = pairs

    def is_unsaved(self) -> bool:
        return self.has_unsaved_play or self.has_unsaved_record

    def _add_record(self, tag: int) -> Record:
        """Return a new, empty record, which is added to the list of those that are saved."""
        self.records.append(Record(self, tag))
        return self.records[-1]
