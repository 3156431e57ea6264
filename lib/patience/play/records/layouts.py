"""How the records lie in a save. docs/saves.md has the same in words.

They stand apart so that a save can be checked without loading the code that keeps them.
"""

# A tally of a rule set. There are 0 fewest moves until there is a win.
TALLY = "<B7i"
PLAYED, WINS, UNAIDED, STREAK, BEST_STREAK, BEST_SCORE, FEWEST_MOVES = range(7)
NO_SCORE = -9999

# Its results: the seconds played; for each grade, the games played and won; the best winning
# scores, highest first and then zeros.
RESULTS = "<B7i5H"
SECONDS = 0
BEST_SCORES = 7

LAST_GRADED = "<B3H"  # a rule set, and the latest deal that was drawn from each grade

KEPT = 20  # recent games, and seen deals
GAME = "<BHBBBh"
RULES, DEAL, LEVEL, GRADE, OUTCOME, SCORE = range(6)
GIVEN_UP, DEFEAT, AIDED_WIN, UNAIDED_WIN = range(4)
SEEN = "<BH"  # a game and a deal, whose cards are the same under every rule set

LEVELS = 60  # counted from 1
MOST_STARS = 3
STARS = "<B60s"  # a game, and a byte for each level

ACHIEVEMENTS = 16
