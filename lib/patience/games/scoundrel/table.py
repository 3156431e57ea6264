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
    make_move,
    played_card,
)
from patience.games.scoundrel import layout, view, words
from patience.games.scoundrel.room import NOWHERE, Room, slot_x
from patience.games.table import Table
from patience.hardware import buttons, keys, speaker
from patience.hardware.badge import AMBER_LIGHT, GREEN_LIGHT, RED_LIGHT
from patience.navigation import TableRoute
from patience.ui import animation
from patience.ui.art import DUNGEON, INK, LIME, PAPER, RED
from patience.ui.cells import Cell
from patience.ui.screen import DRAW
from patience.ui.surface import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.scoundrel import Scoundrel
    from patience.navigation import MenuRow
    from patience.play.referee import Referee
    from patience.ui.context import Context

_TRACKER = TableRoute("tracker", "patience.games.scoundrel.tracker.Tracker")
_DEADLY = "That would kill you.\nPress Ⓐ again to do it anyway."
_CHANGE_MS = 600


class ScoundrelTable(Table):
    BACKGROUND = DUNGEON
    BUTTONS = "←→ choose   Ⓐ play   Ⓑ undo\n↕ fists   SELECT hint   START menu"
    DEAL_STEPS, DEAL_MS = SLOTS, 110
    _move: int  # under the cursor
    _is_warned: bool  # that it is deadly

    def __init__(self, context: Context, referee: Referee) -> None:
        self.game: Scoundrel = referee.game  # type: ignore[assignment]
        self._before: Scoundrel = referee.before  # type: ignore[assignment]
        super().__init__(context, referee)
        self.message_bottom = layout.ACTIONS_Y

    def reset_cursor(self, move: int, move_to_avoid: int) -> None:
        """The cursor goes on to the room's next card, or back to its first: if that is safe."""
        game = self.game
        self._cards = cards = game.room()
        self.stops = [slot for slot in range(SLOTS) if cards[slot]] + [SLOTS]
        slots = self.stops[:-1]
        if move not in (NO_MOVE, AVOID) and self._before.to_play() > 1:
            slots = [slot for slot in slots if slot > self.stop] + slots
        moves = [words.best_way(game, cards[slot]) for slot in slots] + [AVOID]
        safe = [it for it in moves if not game.refusal(it) and game.health_after(it)]
        self.point_at(([it for it in safe if it != move_to_avoid] + safe + moves)[0])

    def press_direction(self, button: int) -> None:
        game, stops, move = self.game, self.stops, self._move
        if self.round.is_over:
            return
        if button in (keys.LEFT, keys.RIGHT):
            stop = stops[(stops.index(self.stop) + buttons.step(button)) % len(stops)]
            self.point_at(AVOID if stop == SLOTS else words.best_way(game, self._cards[stop]))
        elif move == AVOID:
            if not self.is_scripted:
                self.open(_TRACKER)
        elif action_of(move) == TAKE:
            self.context.refuse("↕ picks weapon or fists,\nwhen you are on a monster")
        else:
            other = make_move(played_card(move), BARE if action_of(move) == WEAPON else WEAPON)
            if not game.refusal(other):
                self.point_at(other)
            else:
                self.context.refuse(
                    "your weapon can't slay it now" if game.weapon() else "you have no weapon"
                )

    def move_under_cursor(self) -> int:
        return self._move

    def choose(self) -> int:
        game, move = self.game, self._move
        if game.refusal(move):
            self.context.refuse(words.why_not_avoid(game))
        elif game.health_after(move) or self._is_warned:
            return move
        else:
            self._is_warned = True
            self.context.say(_DEADLY)
            self.context.sound(speaker.REFUSE)
        return NO_MOVE

    def cancel(self) -> bool:
        was_warned, self._is_warned = self._is_warned, False
        return was_warned

    def point_at(self, move: int) -> None:
        self.stop = SLOTS if move == AVOID else list(self._cards).index(played_card(move))
        self._move, self._is_warned = move, False

    def point_again(self, move: int) -> None:
        if move == AVOID or self.game.health_after(move):
            self.point_at(move)

    def explain(self, move: int) -> str:
        return words.explain(self.game, move)

    def menu_row(self) -> MenuRow:
        return "Tracker", _TRACKER, ""

    def may_offer_way_back(self) -> bool:
        """Also when every move would kill, which the player can see as well as the solver."""
        return self.round.is_over or not any(map(self.game.health_after, self.game.legal_moves()))

    def lights(self) -> bytes:
        """A light for every four points. The colour alone tells enough on a badge with one."""
        health = self.game.health()
        colour = GREEN_LIGHT if health > 12 else AMBER_LIGHT if health > 6 else RED_LIGHT
        return colour * ((health + 3) // 4)

    def tune(self, move: int) -> bytes:
        change = self.game.health() - self._before.health()
        return speaker.HURT if change < 0 else speaker.HEAL if change else speaker.MOVE

    def show_move(self, move: int) -> Iterator[int]:
        canvas, card = self.canvas, played_card(move)
        to_x = layout.WASTE_X
        if action_of(move) == WEAPON:
            to_x = layout.LIMIT_X + 22
        elif suit_of(card) == DIAMONDS:
            to_x = layout.WEAPON_X
        for slot, lying in enumerate(self._before.room()):
            x, y = slot_x(slot) + 6, layout.ROOM_Y + 14
            if move == AVOID:
                yield from animation.fly(
                    canvas, lying, x, y, layout.DUNGEON_X + 6, layout.GEAR_Y, 10
                )
            elif lying == card:
                yield from animation.fly(canvas, card, x, y, to_x, layout.GEAR_Y)
        yield DRAW
        change = self.game.health() - self._before.health()
        if change:  # it shows beside the health
            sprite, ink = canvas.new_sprite(26, layout.HEADER_HEIGHT), INK if change > 0 else PAPER
            sprite.bitmap.fill(LIME if change > 0 else RED)
            sprite.text(13, 2, f"{change:+d}", ink, canvas.style.big, CENTRE)
            sprite.place(layout.BAR_X + layout.POINT_WIDTH * self.game.most_health + 1, 0)
            yield _CHANGE_MS

    def lay_out(self) -> None:
        canvas = self.canvas
        self._header = view.Header(canvas, self.round, self.game.most_health)
        self._room = Room(canvas)
        self._gear, self._actions = view.Gear(canvas), view.Actions(canvas)
        self._position = Cell()

    def draw_cells(self) -> None:
        game, move, dealt = self.game, self._move, self.dealt()
        is_aiming = dealt == SLOTS and not self.round.is_over
        health = game.health()
        self._header.draw(health, game.health_after(move) if is_aiming else health)
        cards = self._cards[:dealt] + bytes(SLOTS - dealt)
        if self._position.changed((cards, self.referee.history.moves_made())):
            self._room.draw(game, cards)  # a cursor step is spared all of this
            self._gear.draw(game)
            self._actions.draw_counts(game)
        self._room.frame(self.stop if is_aiming else NOWHERE)
        self._actions.draw(*(self._action() if is_aiming else ("", "", "", words.NEITHER)))

    def _action(self) -> tuple[str, str, str, int]:
        """With only those buttons that work here."""
        note, left, right, chosen = words.action(self.game, self._move)
        if not self.shows_button_names:
            return note, (right if chosen == words.RIGHT_SIDE else left)[2:], "", words.LEFT_SIDE
        return note, left, "" if self.is_scripted and self._move == AVOID else right, chosen
