"""Draws Scorpion's table: the header, the seven columns and the cursor.

The subclass in table.py adds what the buttons do. A Cell remembers a value and says when it has
changed, so that work is done only for the columns that a press has affected.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK
from engine.game import LOST
from engine.scorpion import COLUMNS, destination
from patience.games.scorpion import fitting, looking, words
from patience.games.scorpion.column import ARROW_HEIGHT, Column
from patience.games.scorpion.corners import Corners
from patience.games.scorpion.cursor import RESERVE, Cursor
from patience.games.scorpion.header import Header
from patience.games.table import Table
from patience.play.settings import DEAD_ENDS
from patience.ui.art import FELT
from patience.ui.cells import make_cells
from patience.ui.surface import HEIGHT, LINE_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion
    from patience.play.referee import Referee
    from patience.ui.context import Context

# This stands for the cursor's target while no cursor is shown.
_NO_TARGET = -1


class ScorpionView(Table):
    """Holds what Scorpion's table shows, and draws it.

    `move_cursor` picks a move by its target, which is a column or the reserve. `looked_at` is the
    card that the player is inspecting instead, or 0. `_before` is the position before the last
    move; the referee keeps both that and `game` up to date.
    """

    BACKGROUND = FELT
    # The deal has as many rows as columns, and is animated a card at a time.
    DEAL_STEPS = COLUMNS * COLUMNS
    DEAL_STEP_MS = 1
    # This sheet of ranks and suits is kept on the class, so that later tables can use it again.
    _corners: Corners | None = None

    def __init__(self, context: Context, referee: Referee) -> None:
        self.game: Scorpion = referee.game  # type: ignore[assignment]
        self._before: Scorpion = referee.previous_game  # type: ignore[assignment]
        super().__init__(context, referee)

    def reset_cursor(self, move: int, move_to_avoid: int) -> None:
        """Make a cursor for a new position, and cache the facts that every draw needs.

        The cursor seeks a target from the column to which `move` went, or from the first column
        after a deal or NO_MOVE. It starts on `move_to_avoid` only if there is nothing else.
        """
        game = self.game
        self.move_cursor = Cursor(game, destination(move) % COLUMNS, move_to_avoid)
        self.looked_at = 0
        self._face_down_counts = [game.face_down(column) for column in range(COLUMNS)]
        self._finished_columns = [column for column in range(COLUMNS) if game.is_finished(column)]
        self._score = game.score()

    def lay_out(self) -> None:
        """Make the header, the columns and their cells afresh, for a screen that is blank."""
        canvas = self.canvas
        corners = self._corners
        if not corners or corners.colours is not canvas.style.suit_colours:
            corners = ScorpionView._corners = Corners(canvas.style)
        self.columns = [Column(canvas, corners.draw_card, column) for column in range(COLUMNS)]
        # Each column has a cell for what decides its rows, and another for all that it shows.
        self._layout_cells = make_cells(COLUMNS)
        self._appearance_cells = make_cells(COLUMNS)
        self._header = Header(canvas, self.round, "Ⓐ" if self.shows_button_names else "")

    def draw_cells(self) -> None:
        """Draw whatever has changed in the header and the columns."""
        game, move_cursor = self.game, self.move_cursor
        cards_dealt = self.steps_dealt()
        is_dealing = cards_dealt < self.DEAL_STEPS
        # Marked cards are highlighted in place of the cursor.
        marked = looking.with_neighbours(self.looked_at) if self.looked_at else self.blockers
        shows_cursor = not (self.round.is_over or marked or is_dealing)
        target = move_cursor.target if shows_cursor else _NO_TARGET
        moving_card = move_cursor.card if shows_cursor else 0

        if self.looked_at:
            self._header.draw_looking(self.looked_at, looking.describe(game, self.looked_at))
        else:
            action = words.describe_action(game, move_cursor) if shows_cursor else ""
            score = None if self._is_dead_end() else self._score
            self._header.draw(action, score, RESERVE in move_cursor.targets, target == RESERVE)

        # The columns shrink to make way for a message at the foot of the screen.
        height = HEIGHT - fitting.TOP - ARROW_HEIGHT
        message = self.context.message()
        if message:
            height -= LINE_HEIGHT * (message.count("\n") + 1)
        source_column = game.column_of(moving_card)
        for index in range(COLUMNS):
            pile = move_cursor.piles[index]
            if is_dealing:
                # Cards are dealt row by row, so this column has had every seventh card.
                pile = pile[: (cards_dealt - index + COLUMNS - 1) // COLUMNS]
            moving_here = moving_card if index == source_column else 0
            marked_here = marked and bytes(
                [card for card in marked if game.column_of(card) == index]
            )
            has_arrow = index == target
            # A change of marks matters only to a column that holds some of them.
            appearance = pile, height, moving_here, marked_here and marked, has_arrow
            if self._appearance_cells[index].changed(appearance):
                self._update_rows(index, pile, height, moving_here, marked_here)
                self.columns[index].draw(moving_here, marked, has_arrow)

    def _update_rows(
        self, index: int, pile: bytearray, height: int, moving_card: int, marked: bytes
    ) -> None:
        """Fit a column's pile into `height` again, if anything that decides its rows has changed.

        A long column may fold a run of one suit into a single row, or scroll. `moving_card` (or 0)
        and `marked` are its highlighted cards, which must stay in sight when it does.
        """
        game = self.game
        column = self.columns[index]
        face_down = self._face_down_counts[index]
        if len(pile) * fitting.NORMAL_ROW_HEIGHT <= height:
            # Most columns fit without folding, so a step of the cursor need not refit them.
            moving_card, marked = 0, b""
        if self._layout_cells[index].changed((pile, face_down, height, moving_card, marked)):
            marked = bytes([card for card in marked if game.is_face_up(card)])
            if index in self._finished_columns and not (moving_card or marked):
                column.rows = fitting.finished_rows(pile)
                return
            is_inside_run = moving_card and game.card_under(moving_card) == moving_card + NEXT_RANK
            kept_apart = bytes((moving_card,)) if is_inside_run else marked
            focus = marked[0] if marked else moving_card
            # During the deal, some of the face-down cards may not have arrived yet.
            face_down = min(face_down, len(pile))
            column.rows = fitting.fit_column(
                pile, face_down, height, kept_apart, self.looked_at, focus
            )

    def _is_dead_end(self) -> bool:
        """Return whether to warn that the game cannot be won, though moves remain.

        The player can turn this warning off in the settings.
        """
        is_lost = self.referee.coach.verdict == LOST and not self.round.is_over
        return is_lost and bool(self.context.profile.setting(DEAD_ENDS))
