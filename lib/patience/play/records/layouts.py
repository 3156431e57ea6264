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
RULE_SET_ID, DEAL, LEVEL, GRADE, OUTCOME, SCORE = range(6)
GIVEN_UP, DEFEAT, AIDED_WIN, UNAIDED_WIN = range(4)  # These are the values of OUTCOME.

# A row of `profile.seen` has a game's id and a deal's number. It names no rule set, because a
# deal's cards are the same under all of a game's rule sets.
SEEN = "<BH"

LEVELS = 60  # Each game's journey has this many levels, counted from 1.
MOST_STARS = 3
# A row of `profile.stars` has a game's id, and a byte for the most stars won on each level.
STARS = "<B60s"

ACHIEVEMENTS = 16  # This many achievements exist, with ids from 0.
