"""Draws Scorpion's table: the header, the seven columns, and the cursor and its stops.

The subclass in table.py adds what the buttons do. A Cell remembers a value and says when it has
changed, so that work is done only for the columns that a press has affected.
"""

from __future__ import annotations

from engine.game import LOST
from engine.scorpion import COLUMNS, destination
from patience import POINTER
from patience.games.scorpion import fitting, header, looking, words
from patience.games.scorpion.column import Column
from patience.games.scorpion.cursor import RESERVE, Cursor
from patience.games.scorpion.row_sheet import RowSheet
from patience.games.table import Table
from patience.play.settings import DEAD_ENDS
from patience.ui.art import FELT
from patience.ui.cells import Cell, make_cells
from patience.ui.surface import HEIGHT, LINE_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion
    from patience.play.referee import Referee
    from patience.ui.context import Context

# This stands for the cursor's target while no cursor is shown.
_NO_TARGET = -1
_CURSOR_ROOM = 3  # The cursor takes this many lines below a column.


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
    _sheet: RowSheet | None = None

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

    def lay_out(self) -> None:
        """Make the header, the columns and their cells afresh, for a screen that is blank."""
        canvas = self.canvas
        sheet = self._sheet
        if not sheet or sheet.colours is not canvas.style.suit_colours:
            sheet = ScorpionView._sheet = RowSheet(canvas.style)
        self.columns = [Column(canvas, sheet, column) for column in range(COLUMNS)]
        # Each column has a cell for what decides its rows, and another for all that it shows.
        self._layout_cells = make_cells(COLUMNS)
        self._appearance_cells = make_cells(COLUMNS)
        self._position = Cell()
        self._columns_in_use: list[int] = []
        self._header = header.Header(canvas, self.round, "Ⓐ" if self.shows_button_names else "")

    def draw_cells(self) -> None:
        """Draw whatever has changed in the header and the columns."""
        game, move_cursor, looked_at = self.game, self.move_cursor, self.looked_at
        cards_dealt = self.steps_dealt()
        is_dealing = cards_dealt < self.DEAL_STEPS
        # Marked cards are highlighted in place of the cursor.
        marked = looking.with_neighbours(looked_at) if looked_at else self.blockers
        shows_cursor = not (self.round.is_over or marked or is_dealing)
        if POINTER:
            shows_cursor = shows_cursor and not self.hides_cursor()
        target = move_cursor.target if shows_cursor else _NO_TARGET
        moving_card = move_cursor.card if shows_cursor else 0
        self._draw_header(target)

        # This is the card that the player's attention is on, and the column that holds it.
        subject = looked_at or moving_card
        subject_column = game.column_of(subject)
        # A new `move_cursor` means a new position. Within one position, a column can change only
        # if it has the cursor or a lit card, or had one at the last draw.
        were_in_use = self._columns_in_use
        in_use = self._columns_in_use = [target, subject_column]
        if marked:
            in_use.extend(map(game.column_of, marked))
        is_new_position = self._position.changed((move_cursor, cards_dealt, shows_cursor))
        for index in range(COLUMNS):
            if not (is_new_position or index in in_use or index in were_in_use):
                continue
            pile = move_cursor.piles[index]
            if is_dealing:
                # Cards are dealt row by row, so this column has had every seventh card.
                pile = pile[: (cards_dealt - index + COLUMNS - 1) // COLUMNS]
            here = subject if index == subject_column else 0
            marked_here = marked and bytes(
                [card for card in marked if game.column_of(card) == index and game.is_face_up(card)]
            )
            # A column too long for the screen scrolls only while the player picks among its cards.
            focus = here if looked_at or move_cursor.is_choosing else 0
            if self._appearance_cells[index].changed(
                (pile, self._face_down_counts[index], here, focus, marked_here, index == target)
            ):
                self._update_rows(index, pile, focus)
                self.columns[index].draw(
                    0 if looked_at else here, marked_here, looked_at and here, index == target
                )
            if is_new_position:
                self.columns[index].mark_stop(shows_cursor and index in move_cursor.targets)
        if self.context.reply or self.context.notices:
            self._place_message(in_use)

    def _draw_header(self, target: int) -> None:
        move_cursor = self.move_cursor
        if self.looked_at:
            self._header.draw_looking(self.looked_at, looking.describe(self.game, self.looked_at))
            return
        action, status = "", header.USUAL_STATUS
        if target != _NO_TARGET:
            is_redo = self.is_on_redo()
            action = words.describe_action(self.game, move_cursor, is_redo)
            if move_cursor.is_choosing and not is_redo and self.shows_button_names:
                status = header.CHOOSING
        if self._is_dead_end():
            status = header.DEAD_END
        self._header.draw(action, status, RESERVE in move_cursor.targets, target == RESERVE)

    def _update_rows(self, index: int, pile: bytearray, focus: int) -> None:
        """Fit a column's pile to the screen again, if it or the card to scroll to has changed."""
        # During the deal, some of the face-down cards may not have arrived yet.
        face_down = min(self._face_down_counts[index], len(pile))
        if self._layout_cells[index].changed((pile, face_down, focus)):
            if index in self._finished_columns:
                self.columns[index].rows = fitting.finished_rows(pile)
            else:
                self.columns[index].rows = fitting.fit_column(pile, face_down, focus)

    def _place_message(self, columns_in_use: list[int]) -> None:
        """Put a message at the foot of the screen, or over the header if cards are in its way.

        One line fits the header, so it gives way to any column. Two lines would hide the columns'
        first rows, so they give way only to the columns of the cursor and the lit cards.
        """
        lines = self.context.message().count("\n") + 1
        foot_of_cards = HEIGHT - lines * LINE_HEIGHT - _CURSOR_ROOM
        self.message_bottom = HEIGHT
        for index in range(COLUMNS):
            if self.columns[index].bottom > foot_of_cards and (
                lines == 1 or index in columns_in_use
            ):
                self.message_bottom = lines * LINE_HEIGHT + 1

    def is_on_redo(self) -> bool:
        """Return whether A is named Redo. It is not while the player steers among a gap's cards."""
        return not self.move_cursor.has_picked and super().is_on_redo()

    def _is_dead_end(self) -> bool:
        """Return whether to warn that the game cannot be won, though moves remain.

        The player can turn this warning off in the settings.
        """
        is_lost = self.referee.coach.verdict == LOST and not self.round.is_over
        return is_lost and bool(self.context.profile.setting(DEAD_ENDS))
