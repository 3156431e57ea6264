"""Presses a simulated badge's buttons as a player would, by the shortest way."""

from collections.abc import Sequence
from typing import Any

from engine import scorpion, scoundrel
from engine.notation import parse_move

from .simulator import Simulator

DIGITS = 5  # of a deal number


def _way(items: Sequence[Any], here: Any, there: Any, back: str, on: str) -> list[str]:
    """The presses from one item of a ring to another."""
    ahead = (items.index(there) - items.index(here)) % len(items)
    return [on] * ahead if 2 * ahead <= len(items) else [back] * (len(items) - ahead)


class ButtonDriver:
    def __init__(self, badge: Simulator) -> None:
        self.badge = badge

    def press(self, *buttons: str) -> None:
        self.badge.press(*buttons)

    def choose(self, *labels: str) -> None:
        """Pick menu items in turn, each by how its label and value begin."""
        for label in labels:
            self.point_at(label)
            self.press("a")

    def point_at(self, label: str) -> None:
        menu = self.badge.app.screen
        rows = [f"{item.label} {item.value}" for item in menu.items]
        found = [row for row in rows if row.startswith(label)]
        if not found:
            raise LookupError(f"no {label!r} among {rows}")
        self.go_to_row(rows.index(found[0]))

    def go_to_row(self, row: int) -> None:
        menu = self.badge.app.screen
        self.press(*_way(range(len(menu.items)), menu.cursor, row, "up", "down"))

    def from_menu(self, *labels: str) -> None:
        """The first label may be one of those under More."""
        self.press("start")
        if not any(item.label.startswith(labels[0]) for item in self.badge.app.screen.items):
            self.choose("More")
        self.choose(*labels)
        self._agree()

    def enter_deal(self, deal: int) -> None:
        self.from_menu("Enter a deal")
        self.dial(deal)
        self.press("a")
        self._agree()

    def dial(self, number: int) -> None:
        """Set the digits of the deal number that is being entered."""
        shown = self.badge.app.screen.cursor
        for place in reversed(range(DIGITS)):
            have, want = shown // 10**place % 10, number // 10**place % 10
            if have != want:
                self.go_to_digit(place)
                self.press(*_way(range(10), have, want, "down", "up"))

    def go_to_digit(self, place: int) -> None:
        """Counted from the right."""
        self.press(*_way(range(DIGITS), self.badge.app.screen._index, place, "right", "left"))

    def play(self, *moves: str) -> None:
        """Make moves given in the notation."""
        for text in moves:
            self.aim(parse_move(self.badge.table.game, text))
            self.confirm()

    def play_badly(self) -> None:
        """To a loss."""
        while self.badge.screen_name == "table":
            game = self.badge.table.game
            moves = game.legal_moves()
            is_scoundrel = self.badge.table.round.rule_set.game == "scoundrel"
            worst = min(moves, key=game.health_after) if is_scoundrel else moves[-1]
            self.play(game.move_name(worst))

    def aim(self, move: int) -> None:
        """Put the table's cursor where A makes this move."""
        table = self.badge.table
        getattr(self, "_aim_" + table.round.rule_set.game)(table, move)

    def confirm(self) -> None:
        """Press A for the move under the cursor: twice if it is deadly."""
        self.press("a")
        if self.badge.app and self.badge.app.message.startswith("That would kill"):
            self.press("a")

    def _agree(self) -> None:
        if self.badge.screen_name == "confirm":
            self.choose("Yes")

    def _aim_scorpion(self, table: Any, move: int) -> None:
        if table.looked_at:
            self.press("b")
        cursor = table.move_cursor
        if cursor.is_choosing and cursor.move() != move:
            self.press("b")
        self.press(*_way(cursor.stops, cursor.stop, scorpion.destination(move), "left", "right"))
        if cursor.move() != move:
            if cursor.move():  # an undo or a hint has picked another card for this gap
                self.press("left", "right")
            self.press("a")
            card = scorpion.moved_card(move)
            self.press(*_way(cursor.candidates, cursor.card, card, "up", "down"))

    def _aim_scoundrel(self, table: Any, move: int) -> None:
        """Find the card's stop, and there swap weapon and fists if need be."""
        card = scoundrel.played_card(move)
        stop = table.game.room().index(card) if card else scoundrel.SLOTS
        self.press(*_way(table.stops, table.stop, stop, "left", "right"))
        if table.move_under_cursor() != move:
            self.press("down")
