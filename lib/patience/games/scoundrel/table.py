"""Scoundrel's table. The cursor stops on each card, and on the dungeon to avoid the room."""

from __future__ import annotations

from engine.cards import DIAMONDS, suit_of
from engine.game import NO_MOVE
from engine.scoundrel import (
    AVOID,
    BARE,
    SLOTS,
    TAKE,
    WEAPON,
    action_of,
    is_monster,
    make_move,
    played_card,
)
from patience.games.scoundrel import room, view, words
from patience.games.table import Table
from patience.hardware import buttons, keys, speaker
from patience.hardware.badge import AMBER_LIGHT, GREEN_LIGHT, RED_LIGHT
from patience.ui.art import DUNGEON
from patience.ui.cells import Cell, cells
from patience.way import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.scoundrel import Scoundrel
    from patience.play.referee import Referee
    from patience.ui.desk import Desk

_TRACKER = Route("tracker", "patience.games.scoundrel.tracker")


class ScoundrelTable(Table):
    BACKGROUND = DUNGEON
    LOSS = "☠ YOU DIED ☠", "The dungeon wins"
    _move: int  # under the cursor

    def __init__(self, desk: Desk, referee: Referee) -> None:
        self.game: Scoundrel = referee.game  # type: ignore[assignment]
        self.before: Scoundrel = referee.before  # type: ignore[assignment]
        super().__init__(desk, referee)
        self.message_bottom = view.ACTIONS_Y - 1

    def show_move(self, move: int) -> Iterator[int]:
        return room.show_move(self.canvas, self.before, self.game, move)

    def reset_cursor(self, move: int) -> None:
        """The cursor goes on to the room's next card, or back to its first."""
        self._room = cards = self.game.room()
        self.stops = stops = [slot for slot in range(SLOTS) if cards[slot]] + [SLOTS]
        if move not in (NO_MOVE, AVOID) and self.before.to_play() > 1:
            stops = [stop for stop in stops if self.stop < stop < SLOTS] or stops
        self._go(stops[0])

    def steer(self, button: int) -> None:
        stops, move = self.stops, self._move
        if button in (keys.LEFT, keys.RIGHT):
            step = buttons.step(button)
            self._go(stops[(stops.index(self.stop) + step) % len(stops)])
        elif move == AVOID:
            if not self.is_staged:
                self.open(_TRACKER)
        elif action_of(move) == TAKE:
            self.desk.refuse("only a monster gives a choice")
        else:
            other = make_move(played_card(move), BARE if action_of(move) == WEAPON else WEAPON)
            reason = self.game.refusal(other)
            if reason:
                self.desk.refuse(reason)
            else:
                self._move = other

    def aim(self) -> int:
        return self._move

    choose = aim

    def point_at(self, move: int) -> None:
        self.stop = SLOTS if move == AVOID else list(self._room).index(played_card(move))
        self._move = move

    def explain(self, move: int) -> str:
        return words.explain(self.game, move)

    def offers(self) -> list[tuple[str, Route]]:
        return [] if self.round.is_over else [("Tracker", _TRACKER)]

    def lights(self) -> bytes:
        """A light for every four points. The colour alone tells enough on a badge with one."""
        health = self.game.health()
        colour = GREEN_LIGHT if health > 12 else AMBER_LIGHT if health > 6 else RED_LIGHT
        return colour * ((health + 3) // 4)

    def tune(self, move: int) -> bytes:
        change = self.game.health() - self.before.health()
        return speaker.HURT if change < 0 else speaker.HEAL if change else speaker.MOVE

    def lay_out(self) -> None:
        canvas = self.canvas
        self._framed = -1  # the stop that has the cursor's frame
        self._room_cell, self._slots = Cell(), cells(2 * SLOTS)
        self._header, self._gear = view.Header(canvas, self.round.deal), view.Gear(canvas)
        self._actions = view.Actions(canvas)

    def draw_cells(self) -> None:
        game, move = self.game, self._move
        preview = game.health() if self.round.is_over else game.health_after(move)
        if self._room_cell.changed(self._room):  # a cursor step is spared all of this
            self._header.draw_counts(game.health(), len(game.dungeon()) + len(self.stops) - 1)
            for slot in range(SLOTS):
                card = self._room[slot]
                room.draw_slot(self.canvas, self._slots, slot, card, self._warning(card))
            self._gear.draw(game)
        self._header.draw_bar(game.health(), preview)
        framed, self._framed = self._framed, -1 if self.round.is_over else self.stop
        room.draw_cursor(self.canvas, framed, self._framed)
        self._actions.draw(
            *(("", "", "", "", -1) if self.round.is_over else words.action(game, move))
        )

    def _warning(self, card: int) -> str:
        if not card or self.round.is_over or suit_of(card) == DIAMONDS:
            return ""
        health = self.game.health_after(self._best_way(card))
        if is_monster(card):
            return "" if health else "DEADLY"
        return "" if health > self.game.health() else "NO USE"

    def _best_way(self, card: int) -> int:
        if not is_monster(card):
            return make_move(card, TAKE)
        return make_move(card, BARE if self.game.refusal(make_move(card, WEAPON)) else WEAPON)

    def _go(self, stop: int) -> None:
        self.point_at(AVOID if stop == SLOTS else self._best_way(self._room[stop]))


TABLE = ScoundrelTable
