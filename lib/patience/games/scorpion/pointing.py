"""Says what the pointer does at Scorpion's table. Only POINTER blocks import this module.

A click on a card makes its move, and a drag takes it to a column. A click that could mean several
moves asks a question, whose answers are outlined. A gap is an empty column, and a run is cards of
one suit in descending order, which may share a row.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK, rank_of
from engine.game import NO_MOVE
from engine.scorpion import COLUMNS, DEAL, destination, make_move, moved_card
from patience.clock import now, since
from patience.games.scorpion import fitting, header, looking
from patience.games.scorpion.row_sheet import PAIR_HALF_WIDTH
from patience.ui.cards import ACE, KING, SMALL_CARD_SIZE, card_label
from patience.ui.surface import HEIGHT, WIDTH
from patience.ui.targets import FOLLOW_UP_MS, WHOLE_SCREEN, Target, bind, do_nothing, is_inside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.games.scorpion.view import ScorpionView
    from patience.hardware.events import Box, Point

_COLUMN_PITCH = SMALL_CARD_SIZE + 1
_RESERVE_BOX = header.RESERVE_X, 0, WIDTH - header.RESERVE_X, header.HEIGHT
_ACTION_BOX = 0, 0, WIDTH // 2, header.HEIGHT


class Pointing:
    """Lists a table's targets, and holds what lasts from one click to the next."""

    def __init__(self, table: ScorpionView) -> None:
        self._table, self._game = table, table.game
        # While a question stands, each answer is a move, and the box that is clicked to give it.
        self.answers: list[tuple[int, Box]] = []
        # This move was made by a click at this time, onto a card or a gap that lay in this box.
        self._clicked_move, self._clicked_at = NO_MOVE, 0
        self._landing_box = WHOLE_SCREEN

    def list_targets(self) -> list[Target]:
        table = self._table
        if self.answers:
            targets = [
                table.move_target(f"answer {move} {box}", box, move).outlined_if(True)
                for move, box in self.answers
            ]
            return targets + [Target("no answer", WHOLE_SCREEN, do_nothing).plain()]
        targets = []
        if self._is_following_up():
            targets.append(Target("landing", self._landing_box, do_nothing).plain())
        for column in range(COLUMNS):
            for card, kind, box in self._parts(column):
                if kind <= fitting.PAIR:
                    targets.append(self._card_target(card, box))
                elif kind != fitting.FOOT:
                    name = f"row {kind} at {box}"
                    target = Target(name, box, bind(self._click_row, column, kind))
                    if kind in (fitting.MORE_ABOVE, fitting.MORE_BELOW):
                        target.hover = bind(self._hover_in, column, 0)
                        target.repeatable()
                    elif kind != fitting.GAP:
                        target.plain()
                    targets.append(target)
        if reason := self._game.refusal(DEAL):
            targets.append(
                Target("no reserve", _RESERVE_BOX, bind(table.context.refuse, reason)).plain()
            )
        else:
            targets.append(table.move_target("reserve", _RESERVE_BOX, DEAL))
        if table.hinted_move:
            # The header names the hinted move, as the one that A would make.
            targets.append(Target("hint", _ACTION_BOX, bind(table.try_move, table.hinted_move)))
        return targets

    def scroll(self, point: Point, step: int) -> None:
        """Look at the next or the previous card of a column, starting from the one pointed at."""
        if not is_inside(point, WHOLE_SCREEN) or self.answers:
            return
        column = point[0] // _COLUMN_PITCH
        cards = self._face_up_cards(column)
        start = self._table.looked_at
        if start not in cards:
            shown = self._cards_shown(column)
            pointed = [card for card, box in shown if is_inside(point, box)]
            start = pointed[0] if pointed else shown[-1][0] if shown else 0
        if start:
            self._look_along(cards, cards.index(start) + step)

    def _parts(self, column: int) -> list[tuple[int, int, Box]]:
        """List the card, the kind and the box of each row as drawn, and of each half of a pair.

        A run stands for its highest card, or for another of its cards while that is looked at.
        """
        x, parts = self._table.columns[column].x, []
        for row in self._table.columns[column].drawn:
            card, kind = row & fitting.CARD_MASK, (row >> fitting.KIND_SHIFT) & fitting.KIND_MASK
            y = (row >> fitting.Y_SHIFT) & fitting.Y_MASK
            height = (row >> fitting.HEIGHT_SHIFT) & fitting.HEIGHT_MASK
            if kind == fitting.PAIR:
                second = (row >> fitting.SECOND_CARD_SHIFT) & fitting.CARD_MASK
                parts.append((card, kind, (x, y, PAIR_HALF_WIDTH, height)))
                parts.append((second, kind, (x + PAIR_HALF_WIDTH, y, PAIR_HALF_WIDTH, height)))
            else:
                parts.append((card, kind, (x, y, SMALL_CARD_SIZE, height)))
        return parts

    def _cards_shown(self, column: int) -> list[tuple[int, Box]]:
        return [(card, box) for card, kind, box in self._parts(column) if kind <= fitting.PAIR]

    def _face_up_cards(self, column: int) -> list[int]:
        return list(self._game.column(column)[self._game.face_down(column) :])

    def _landing_place(self, column: int) -> Box:
        """Return the box of a column's last row, where cards would land."""
        drawn = self._table.columns[column]
        rows = [box for _, kind, box in self._parts(column) if kind != fitting.FOOT]
        top = rows[-1][1] if rows else fitting.TOP
        return drawn.x, top, SMALL_CARD_SIZE, drawn.bottom - top

    def _moves_of(self, card: int) -> list[int]:
        """Return a card's legal moves, with any onto another card first."""
        moves = [make_move(card, column) for column in range(COLUMNS)]
        legal = [move for move in moves if not self._game.refusal(move)]
        return sorted(legal, key=lambda move: not self._game.last_card(destination(move)))

    def _choices_for(self, card: int) -> list[int]:
        """Return the moves that a click on a card could mean."""
        game, moves = self._game, self._moves_of(card)
        if self._table.hinted_move in moves:
            return [self._table.hinted_move]
        to_gaps = [move for move in moves if not game.last_card(destination(move))]
        # Once the reserve is dealt, one gap is as good as another.
        return [move for move in moves if game.reserve() or move not in to_gaps[1:]]

    def _is_following_up(self) -> bool:
        """Return whether the last move was made by a click, and only a moment ago."""
        is_recent = self._clicked_move and since(self._clicked_at) < FOLLOW_UP_MS
        return bool(is_recent) and self._table.referee.history.last_move() == self._clicked_move

    def _card_target(self, card: int, box: Box) -> Target:
        table, column = self._table, self._game.column_of(card)
        choices = self._choices_for(card)
        target = Target(f"card {card}", box, bind(self._click_card, card, box, choices))
        target.hover = bind(self._hover_in, column, card)
        if table.round.is_over:
            return target.plain()
        if self._is_following_up() and column == destination(self._clicked_move):
            cards = self._face_up_cards(column)
            if card in cards[: cards.index(moved_card(self._clicked_move))]:
                target.click, target.hover = do_nothing, None
        moves = self._moves_of(card)
        drawn = table.columns[column]
        target.carried = drawn.x, box[1], SMALL_CARD_SIZE, drawn.bottom - box[1]
        target.drops = [
            self._drop(make_move(card, other), moves) for other in range(COLUMNS) if other != column
        ]
        if not moves:
            target.plain()
        return target.outlined_if(card == moved_card(table.hinted_move))

    def _drop(self, move: int, legal_moves: list[int]) -> Target:
        """Return the whole height of a move's column, as a place to drop its card."""
        column = destination(move)
        area = column * _COLUMN_PITCH, 0, _COLUMN_PITCH, HEIGHT
        if move not in legal_moves:
            return Target(f"refusal {move}", area, bind(self._refuse_drop, move))
        drop = self._table.move_target(f"drop {move}", area, move)
        drop.outline = self._landing_place(column)
        return drop

    def _hover_in(self, column: int, card: int) -> None:
        """Show what a click on a card would move, unless the player is looking along its column."""
        table = self._table
        signs = (fitting.MORE_ABOVE, fitting.MORE_BELOW)
        is_scrolled = any(kind in signs for _, kind, _ in self._parts(column))
        is_looking_here = table.looked_at in self._face_up_cards(column)
        if is_looking_here and (is_scrolled or table.looked_at == card):
            return
        if table.round.is_over:
            table.looked_at = card
        elif card and (moves := self._choices_for(card)):
            table.preview(moves[0])
        else:
            table.hover_over_nothing()

    def _click_card(self, card: int, box: Box, moves: list[int]) -> None:
        """Make a card's move, or ask which. If it has none, offer the card that it would take."""
        table, game = self._table, self._game
        incoming = make_move(card - NEXT_RANK, game.column_of(card))
        if table.round.is_over:
            table.looked_at = card
        elif len(moves) > 1:
            answers = [(move, self._landing_place(destination(move))) for move in moves]
            self._ask(f"Where shall the {card_label(card)} go?", answers)
        elif moves:
            self._clicked_move, self._clicked_at = moves[0], now()
            self._landing_box = self._landing_place(destination(moves[0]))
            table.try_move(moves[0])
        elif rank_of(card) != ACE and not game.refusal(incoming):
            question = f"Click again: {card_label(card - NEXT_RANK)} on {card_label(card)}"
            self._ask(question, [(incoming, box)] + self._answers_by_card([incoming]))
        else:
            table.looked_at = card
            table.context.refuse(looking.why_no_move(game, card))

    def _click_row(self, column: int, kind: int) -> None:
        """Handle a click on a row that shows no face-up card."""
        table = self._table
        if kind in (fitting.MORE_ABOVE, fitting.MORE_BELOW):
            cards, rows = self._face_up_cards(column), table.columns[column].rows
            in_sight = [it for it in range(len(cards)) if fitting.index_of(rows, cards[it]) >= 0]
            is_below = kind == fitting.MORE_BELOW
            self._look_along(cards, in_sight[-1] + 1 if is_below else in_sight[0] - 1)
        elif kind == fitting.BACK:
            table.context.refuse("that card is face down")
        elif kind == fitting.FINISHED:
            table.context.refuse("that suit is finished")
        elif not table.round.is_over:
            moves = [make_move(card, column) for card in table.move_cursor.candidates]
            if answers := self._answers_by_card(moves):
                self._ask("Which card for the gap?", answers)
            else:
                table.context.refuse("no card in sight may fill a gap")

    def _answers_by_card(self, moves: list[int]) -> list[tuple[int, Box]]:
        """Pair each of these moves whose card is in sight with that card's box."""
        shown = [part for column in range(COLUMNS) for part in self._cards_shown(column)]
        return [(move, box) for move in moves for card, box in shown if card == moved_card(move)]

    def _ask(self, question: str, answers: list[tuple[int, Box]]) -> None:
        self.answers = answers
        self._table.context.say(question)

    def _look_along(self, cards: list[int], index: int) -> None:
        self._table.looked_at = cards[max(0, min(index, len(cards) - 1))]

    def _refuse_drop(self, move: int) -> None:
        card, last_card = moved_card(move), self._game.last_card(destination(move))
        if not last_card:
            reason = self._game.refusal(move)
        elif rank_of(card) == KING:
            reason = "a King goes only in a gap"
        else:
            needed, found = card_label(card + NEXT_RANK), card_label(last_card)
            reason = f"the {card_label(card)} goes on the {needed},\nnot on the {found}"
        self._table.context.refuse(reason)
