"""Plays on a simulated badge by pressing its buttons, as a player would.

The driver looks into the running program to see where the cursor is, but acts only through the
buttons. The tests and the benchmarks use it.
"""

from collections.abc import Sequence
from typing import Any

from engine import scorpion, scoundrel
from engine.notation import parse_move

from .simulator import Simulator

DIGITS = 5  # A deal number is entered as this many digits.


def _presses_between(
    items: Sequence[Any], start: Any, goal: Any, back: str, forward: str
) -> list[str]:
    """Return the fewest presses that take a cursor from `start` to `goal`, wrapping at the ends.

    `back` and `forward` are the buttons that step to the previous item and to the next.
    """
    steps_forward = (items.index(goal) - items.index(start)) % len(items)
    steps_back = len(items) - steps_forward
    return [forward] * steps_forward if steps_forward <= steps_back else [back] * steps_back


class ButtonDriver:
    """Turns intentions, such as choosing a menu item or making a move, into presses.

    Every press goes through `press`, which a subclass can override to record or hasten it.
    """

    def __init__(self, badge: Simulator) -> None:
        self.badge = badge

    def press(self, *buttons: str) -> None:
        self.badge.press(*buttons)

    def choose(self, *labels: str) -> None:
        """For each label in turn, move to that menu item and press A."""
        for label in labels:
            self.point_at(label)
            self.press("a")

    def point_at(self, label: str) -> None:
        """Move to the first menu row whose label and value start with `label`.

        Raise LookupError if there is no such row, or if it is dimmed.
        """
        menu = self.badge.app.screen
        rows = [f"{item.label} {item.value}" for item in menu.items]
        found = [row for row in rows if row.startswith(label)]
        if not found:
            raise LookupError(f"no {label!r} among {rows}")
        self.go_to_row(rows.index(found[0]))

    def go_to_row(self, row: int) -> None:
        """Move to a menu's row. Raise LookupError if it is dimmed, as the cursor skips those."""
        menu = self.badge.app.screen
        stops = [index for index, item in enumerate(menu.items) if not item.why_not]
        if row not in stops:
            raise LookupError(f"{menu.items[row].label!r} is dimmed: {menu.items[row].why_not}")
        self.press(*_presses_between(stops, menu.cursor, row, "up", "down"))

    def from_menu(self, *labels: str) -> None:
        """Open the pause menu, choose the labels in turn, and answer Yes if a question follows.

        If the pause menu lacks the first label, look for it under More, and then under Coach.
        """
        self.press("start")
        if not self._has_row(labels[0]):
            self.choose("More")
        if not self._has_row(labels[0]):
            self.press("b")
            self.choose("Coach")
        self.choose(*labels)
        self._agree_if_asked()

    def enter_deal(self, deal: int) -> None:
        """Start a deal by entering its number, giving up the current round if asked to."""
        self.from_menu("Enter a deal")
        self.dial(deal)
        self.press("a")
        self._agree_if_asked()

    def dial(self, number: int) -> None:
        """Set the digits of the deal number that is being entered."""
        shown = self.badge.app.screen.cursor
        for place in reversed(range(DIGITS)):
            shown_digit = shown // 10**place % 10
            wanted_digit = number // 10**place % 10
            if shown_digit != wanted_digit:
                self.go_to_digit(place)
                self.press(*_presses_between(range(10), shown_digit, wanted_digit, "down", "up"))

    def go_to_digit(self, place: int) -> None:
        """Move to a digit of the deal number. Place 0 is the rightmost digit."""
        self.press(
            *_presses_between(
                range(DIGITS), self.badge.app.screen._selected_digit, place, "right", "left"
            )
        )

    def play(self, *moves: str) -> None:
        """Make moves that are given as text, such as "7H:3"."""
        for text in moves:
            self.aim(parse_move(self.badge.table.game, text))
            self.confirm()

    def play_badly(self) -> None:
        """Make poor moves until the round ends, in order to reach a loss."""
        while self.badge.screen_name == "table":
            game = self.badge.table.game
            moves = game.legal_moves()
            is_scoundrel = self.badge.table.round.rule_set.game == "scoundrel"
            worst = min(moves, key=game.health_after) if is_scoundrel else moves[-1]
            self.play(game.move_name(worst))

    def aim(self, move: int) -> None:
        """Put the table's cursor where A makes this move. Each game has its own `_aim_` method."""
        table = self.badge.table
        if table.context.moves_jumped:
            self.press("a")  # This only accepts the jump back.
        getattr(self, "_aim_" + table.round.rule_set.game)(table, move)

    def confirm(self) -> None:
        """Press A to make the move under the cursor, and again if warned that it is fatal."""
        self.press("a")
        if self.badge.app and self.badge.app.message.startswith("That would kill"):
            self.press("a")

    def _has_row(self, label: str) -> bool:
        return any(item.label.startswith(label) for item in self.badge.app.screen.items)

    def _agree_if_asked(self) -> None:
        if self.badge.screen_name == "confirm":
            self.choose("Yes")

    def _aim_scorpion(self, table: Any, move: int) -> None:
        """Move to the move's destination, and if that is an empty column, pick its card."""
        # B leaves the mode for inspecting cards, and also cancels a choice of card.
        if table.looked_at:
            self.press("b")
        cursor = table.move_cursor
        if cursor.move() == move:
            return
        destination = scorpion.destination(move)
        if cursor.is_choosing and cursor.target != destination:
            # After an undo B would undo again, so first step to another card.
            self.press(*(["down", "b"] if table.is_on_redo() else ["b"]))
        self.press(*_presses_between(cursor.targets, cursor.target, destination, "left", "right"))
        if cursor.move() != move:
            if not cursor.is_choosing:
                self.press("a")
            card = scorpion.moved_card(move)
            self.press(*_presses_between(cursor.candidates, cursor.card, card, "up", "down"))

    def _aim_scoundrel(self, table: Any, move: int) -> None:
        """Move to the move's card, and there switch between weapon and bare hands if need be."""
        card = scoundrel.played_card(move)
        # Avoiding the room plays no card, and its cursor position comes after the room's slots.
        goal = table.game.room().index(card) if card else scoundrel.SLOTS
        self.press(*_presses_between(table.targets, table.target, goal, "left", "right"))
        if table.move_under_cursor() != move:
            self.press("down")
