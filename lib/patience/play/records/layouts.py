"""Gives the `struct` formats of the profile's records, and the index of each field in their rows.

A record is one kind of the player's lasting data, kept as bytes. docs/dev/save-format.md describes
the same formats in words. They are apart from the code that updates the records, so that a save can
be checked without loading that code.
"""

# A tally is a rule set's row in `profile.statistics`. It starts with the rule set's id, and the
# indexes count from the field after that. FEWEST_MOVES is 0 until there is a win.
TALLY = "<B7i"
PLAYED, WINS, UNAIDED_WINS, STREAK, BEST_STREAK, BEST_SCORE, FEWEST_MOVES = range(7)
NO_SCORE = -9999  # This stands for a missing score, and is lower than any real score.

# This is a rule set's row in `profile.results`. After the id, which the indexes again leave out,
# come the seconds played; the games played and won at Easy, at Medium and at Hard; and the five
# best winning scores, highest first and padded with zeros.
RESULTS = "<B7i5H"
SECONDS = 0
EASY_PLAYED = 1
FIELDS_PER_GRADE = 2
TOP_SCORES = 7

# A row of `profile.last_graded` has a rule set's id, and the deal last chosen from each grade.
LAST_GRADED = "<B3H"

# A row of `profile.deal_choices` has a game's id, and the index of its choice in DEAL_CHOICES.
DEAL_CHOICE = "<BB"

RECENT_LIMIT = 20  # At most this many recent games are kept, and as many seen deals.

# This is a row of `profile.recent`. Here the indexes include the rule set's id.
RECENT_GAME = "<BHBBBh"
# A row of `profile.recent_times` has the seconds that a game took, or 0 if that is not known. The
# last row belongs to the last of the recent games, and the oldest games may have no row.
RECENT_TIME = "<H"
LONGEST_TIME = 0xFFFF  # A game that took more seconds than this counts as not timed.
# A "result" is a recent game with its time. A row of `profile.kept` is the best on a kept deal.
RESULT = "<BHBBBhH"
RULES_AND_DEAL = "<BH"  # A result starts with these two fields.
KEPT_LIMIT = 20
RULE_SET_ID, DEAL, LEVEL, GRADE, OUTCOME, SCORE, TIME = range(7)
GIVEN_UP, DEFEAT, AIDED_WIN, UNAIDED_WIN = range(4)  # These are the values of OUTCOME.

# A row of `profile.seen` has a game's id and a deal's number. It names no rule set, because a
# deal's cards are the same under all of a game's rule sets.
SEEN = "<BH"

# A row of `profile.best_times` has a rule set's id, and the seconds of its quickest unaided win.
BEST_TIME = "<BH"

MOST_HINTS = 999  # The count of a round's hints stops here.

ROAD_LENGTH = 60  # A journey has one or two roads of this many levels. Levels count from 1.
MOST_STARS = 3
# A row of `profile.stars`, `second_road_stars` or `level_scores` has a game's id, and then a byte
# for each level of one road.
BY_LEVEL = "<B60s"
# A game has a second road, pars or a Descent if it has the asset whose name adds one of these.
SECOND_ROAD_ASSET, PARS_ASSET, DESCENT_ASSET = "_second.levels", "_pars.txt", ".descent"

# A row of `profile.best_depths` has a game's id, and the deepest dungeon reached unaided and aided.
BEST_DEPTHS = "<BHH"
FULL_HEALTH = 20  # A run starts with this health, and no dungeon or level is won with more.
MAX_DEPTH = 9999  # A run that gets this deep stays at this depth.

ACHIEVEMENTS = 22  # This many achievements exist, with ids from 0.
