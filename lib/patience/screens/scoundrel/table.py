"""Scoundrel's table. The cursor stops on each card, and on the dungeon to avoid the room."""

from __future__ import annotations

from engine.cards import DIAMONDS, HEARTS, rank_of, suit_of
from engine.catalogue import title_of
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
from patience import cards
from patience.art import DUNGEON, GOLD
from patience.hardware import buttons, speaker
from patience.hardware.badge import AMBER_LIGHT, GREEN_LIGHT, RED_LIGHT
from patience.screens import motion
from patience.screens.scoundrel import view
from patience.screens.screen import DRAW
from patience.screens.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.scoundrel import Scoundrel
    from patience.screens.menu import Item

_NO_STOP = -1


class ScoundrelTable(Table):
    BACKGROUND = DUNGEON
    TOAST_BOTTOM = view.ACTIONS_Y - 1
    LOSS_TITLE = "☠ YOU DIED ☠"
    LOSS_NOTE = "The dungeon wins"
    game: Scoundrel
    before: Scoundrel

    def reset_cursor(self, move: int) -> None:
        self._room = room = self.game.room()
        self._is_over = self.round.is_over()
        self._warnings = [self._warning(card) for card in room]
        self.stops = [slot for slot in range(SLOTS) if room[slot]] + [SLOTS]
        is_same_room = move not in (NO_MOVE, AVOID) and self.before.to_play() > 1
        self._go([stop for stop in self.stops if stop > self.stop] if is_same_room else [])

    def steer(self, button: int) -> None:
        stops = self.stops
        if button in (buttons.LEFT, buttons.RIGHT):
            step = -1 if button == buttons.LEFT else 1
            self._stop_at(stops[(stops.index(self.stop) + step) % len(stops)])
        elif self.stop == SLOTS:
            if self.app.screen is self:
                self.app.open("scoundrel.tracker")
        elif action_of(self._move) == TAKE:
            self.app.refuse("only a monster gives a choice")
        else:
            other = make_move(played_card(self._move), BARE + WEAPON - action_of(self._move))
            reason = self.game.refusal(other)
            if reason:
                self.app.refuse(reason)
            else:
                self._move = other

    def choose(self) -> int:
        return self._move

    def point_at(self, move: int) -> None:
        self.stop = SLOTS if move == AVOID else list(self._room).index(played_card(move))
        self._move = move

    def explain(self, move: int) -> str:
        game, card = self.game, played_card(move)
        if move == AVOID:
            why = "This room is better left for later."
        elif suit_of(card) == DIAMONDS:
            why = "This weapon serves you better." if game.weapon() else "Arm yourself first."
        elif suit_of(card) == HEARTS:
            why = "Heal now." if self._change(move) else "Spend this, to spare a worse card."
        elif action_of(move) == WEAPON:
            why = "The weapon softens this one."
        elif game.refusal(make_move(card, WEAPON)):
            why = "This one has to be faced."
        else:
            why = "Use fists: keep the weapon sharp."
        return why + "\nIt is on a winning line." if self.coach.is_sure() else why

    def extra_items(self) -> list[Item]:
        return [("Tracker", "", "scoundrel.tracker")]

    def lights(self) -> bytes:
        """A light for every four points. The colour alone tells enough on a badge with one."""
        health = self.game.health()
        colour = GREEN_LIGHT if health > 12 else AMBER_LIGHT if health > 6 else RED_LIGHT
        return colour * ((health + 3) // 4)

    def tune(self, move: int) -> bytes:
        change = self.game.health() - self.before.health()
        return speaker.HURT if change < 0 else speaker.HEAL if change else speaker.MOVE

    def show_move(self, move: int) -> Iterator[int]:
        canvas = self.canvas
        for slot, card in enumerate(self.before.room()):
            if move == AVOID:
                to_x = view.slot_x(SLOTS) + 6
            elif card != played_card(move):
                continue
            elif action_of(move) == WEAPON:
                to_x = view.SLAIN_X + 12 * min(2, len(self.before.slain()))
            else:
                to_x = view.WEAPON_X if suit_of(card) == DIAMONDS else view.WASTE_X
            canvas.begin_sprite()
            cards.draw_card(canvas, 0, 0, card)
            x, wait = view.slot_x(slot) + 6, 10 if move == AVOID else 20
            yield from motion.slide(canvas, x, view.ROOM_Y + 14, to_x, view.GEAR_Y, wait)
        yield DRAW
        change = self.game.health() - self.before.health()
        if change:
            yield from motion.float_number(canvas, 10, 14, change)

    def draw_fixed(self) -> None:
        self._framed = _NO_STOP

    def draw_cells(self) -> None:
        game, move = self.game, self._move
        health, stop = game.health(), _NO_STOP if self._is_over else self.stop
        preview = health if self._is_over else game.health_after(move)
        left = len(game.dungeon()) + len(self.stops) - 1
        view.draw_header(self, health, preview, self.round.deal, left)
        if self.changed("cursor", stop):
            for framed, colour in ((self._framed, DUNGEON), (stop, GOLD)):
                if framed != _NO_STOP:
                    view.draw_cursor(self, framed, colour)
            self._framed = stop
        for slot in range(SLOTS):
            view.draw_slot(self, slot, self._room[slot], self._warnings[slot])
        view.draw_gear(self, game, not game.refusal(AVOID))
        view.draw_words(self, *(("", "", "", -1) if self._is_over else self._words()))

    def _words(self) -> tuple[str, str, str, int]:
        """The note, the left and right actions, and which of them A does."""
        game, move = self.game, self._move
        card = played_card(move)
        if move == AVOID:
            reason = game.refusal(AVOID)
            if reason:
                return title_of(reason), "Cannot avoid", "↕ Tracker", -1
            return "Leave this room until last", "Ⓐ Avoid", "↕ Tracker", 0
        note = f"{title_of(view.picture_of(card))}. Play {game.to_play()} more here"
        if suit_of(card) == DIAMONDS:
            old = game.weapon()
            return note, "Ⓐ Equip", f"drops your {cards.label(old)}" if old else "", 0
        if suit_of(card) == HEARTS:
            if game.has_drunk():
                return note, "Ⓐ Discard", "one a room", 0
            return note, f"Ⓐ Drink +{self._change(move)}", "", 0
        armed = make_move(card, WEAPON)
        if game.refusal(armed):
            weapon = "Weapon worn" if game.weapon() else "No weapon"
        else:
            weapon = self._cost("Weapon", armed, rank_of(card) - rank_of(game.weapon()))
        fists = self._cost("Fists", make_move(card, BARE), rank_of(card))
        return note, weapon, fists, 0 if move == armed else 1

    def _cost(self, name: str, move: int, damage: int) -> str:
        mark = "Ⓐ" if move == self._move else "↕"
        skull = "" if self.game.health_after(move) else "☠"
        return f"{mark} {name} {-max(0, damage)}{skull}"

    def _change(self, move: int) -> int:
        return self.game.health_after(move) - self.game.health()

    def _warning(self, card: int) -> str:
        if not card or self._is_over or suit_of(card) == DIAMONDS:
            return ""
        if is_monster(card):
            return "" if self.game.health_after(self._best_way(card)) else "DEADLY"
        return "" if self._change(make_move(card, TAKE)) else "NO USE"

    def _best_way(self, card: int) -> int:
        if not is_monster(card):
            return make_move(card, TAKE)
        return make_move(card, BARE if self.game.refusal(make_move(card, WEAPON)) else WEAPON)

    def _go(self, onward: list[int]) -> None:
        """On to the next card of the room, or back to its first."""
        self._stop_at(onward[0] if len(onward) > 1 else self.stops[0])

    def _stop_at(self, stop: int) -> None:
        self.stop: int = stop
        self._move: int = AVOID if stop == SLOTS else self._best_way(self._room[stop])


SCREEN = ScoundrelTable
