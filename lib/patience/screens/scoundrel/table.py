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
from patience.art import DUNGEON
from patience.hardware import buttons, speaker
from patience.hardware.badge import AMBER_LIGHT, GREEN_LIGHT, RED_LIGHT
from patience.screens.scoundrel import room, view, words
from patience.screens.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel
    from patience.screens.menu import Item

_TRACKER = "scoundrel.tracker"


class ScoundrelTable(Table):
    BACKGROUND = DUNGEON
    TOAST_BOTTOM = view.ACTIONS_Y - 1
    LOSS = "☠ YOU DIED ☠|The dungeon wins"
    game: Scoundrel
    before: Scoundrel
    _move: int  # under the cursor
    show_move = room.show_move

    def reset_cursor(self, move: int) -> None:
        """The cursor goes on to the room's next card, or back to its first."""
        super().reset_cursor(move)
        self._room = cards = self.game.room()
        self.stops = stops = [slot for slot in range(SLOTS) if cards[slot]] + [SLOTS]
        if move not in (NO_MOVE, AVOID) and self.before.to_play() > 1:
            stops = [stop for stop in stops if self.stop < stop < SLOTS] or stops
        self._go(stops[0])

    def steer(self, button: int) -> None:
        stops, move = self.stops, self._move
        if button in (buttons.LEFT, buttons.RIGHT):
            step = buttons.step(button)
            self._go(stops[(stops.index(self.stop) + step) % len(stops)])
        elif move == AVOID:
            if self.app.screen is self:  # not in a lesson
                self.open(_TRACKER)
        elif action_of(move) == TAKE:
            self.app.refuse("only a monster gives a choice")
        else:
            other = make_move(played_card(move), BARE if action_of(move) == WEAPON else WEAPON)
            reason = self.game.refusal(other)
            if reason:
                self.app.refuse(reason)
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

    def list_items(self) -> list[Item]:
        """Before a death, a way back would give away what the solver sees."""
        return super().list_items() if self.is_over else [("Tracker", "", _TRACKER)]

    def lights(self) -> bytes:
        """A light for every four points. The colour alone tells enough on a badge with one."""
        health = self.game.health()
        colour = GREEN_LIGHT if health > 12 else AMBER_LIGHT if health > 6 else RED_LIGHT
        return colour * ((health + 3) // 4)

    def tune(self, move: int) -> bytes:
        change = self.game.health() - self.before.health()
        return speaker.HURT if change < 0 else speaker.HEAL if change else speaker.MOVE

    def draw_fixed(self) -> None:
        self.framed = -1  # the stop that has the cursor's frame

    def draw_cells(self) -> None:
        game, move = self.game, self._move
        preview = game.health() if self.is_over else game.health_after(move)
        if self.changed("room", self._room):  # a cursor step is spared all of this
            view.draw_header(self, len(game.dungeon()) + len(self.stops) - 1)
            for slot in range(SLOTS):
                room.draw_slot(self, slot, self._room[slot], self._warning(self._room[slot]))
            view.draw_gear(self)
        view.draw_bar(self, game.health(), preview)
        room.draw_cursor(self, -1 if self.is_over else self.stop)
        view.draw_words(self, *(("", "", "", "", -1) if self.is_over else words.action(game, move)))

    def _warning(self, card: int) -> str:
        if not card or self.is_over or suit_of(card) == DIAMONDS:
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


SCREEN = ScoundrelTable
