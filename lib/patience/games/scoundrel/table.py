"""Scoundrel's table: its cursor, what the buttons do, and its animations, sounds and lights.

The room is the row of up to four cards in play, and the dungeon is the pile still to come. The
cursor steps between targets: the slots that hold a card and then, if the room can be avoided, the
dungeon, numbered SLOTS. Choosing the dungeon avoids the room. On a monster, Up and Down switch
between fighting with the weapon and bare-handed. The base class calls most of the methods here, and
room.py and view.py draw the parts of the table.
"""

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
from patience import POINTER
from patience.clock import now, since
from patience.games.scoundrel import layout, outlook, view, words
from patience.games.scoundrel.room import NO_TARGET, Room, slot_x
from patience.games.table import Table
from patience.hardware import buttons, keys, speaker
from patience.hardware.badge import AMBER_LIGHT, GREEN_LIGHT, RED_LIGHT
from patience.navigation import TableRoute
from patience.ui import animation
from patience.ui.art import DUNGEON, INK, LIME, PAPER, RED
from patience.ui.screen import DRAW
from patience.ui.surface import CENTRE

if POINTER:
    from patience.games.scoundrel.pointing import TRACKER_BOX, room_targets
    from patience.ui.targets import Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.scoundrel import Scoundrel
    from patience.navigation import MenuRow
    from patience.play.referee import Referee
    from patience.ui.context import Context

_TRACKER = TableRoute("tracker", "patience.games.scoundrel.tracker.Tracker")
_DEADLY_WARNING = "That would kill you.\nPress Ⓐ again to do it anyway."
# A confirms a deadly move only this long after its last press, so a run of presses never does.
_WARNING_MS = 500
if POINTER:
    _DEADLY_WARNING_FOR_MOUSE = "That would kill you.\nDo it again if you mean it."

# The lights are green above the first of these, amber above the second, and otherwise red.
_GREEN_ABOVE_HEALTH = 12
_AMBER_ABOVE_HEALTH = 6
_HEALTH_PER_LIGHT = 4

# Cards fly at the small size, so they are inset from the left of a slot.
_SMALL_CARD_INSET = 6
_TAKE_OFF_Y = layout.ROOM_Y + 14
_AVOIDED_LANDING_X = layout.AVOIDED_X + 8
_HEALTH_LANDING_X, _HEALTH_LANDING_Y = layout.HEALTH_BAR_X + 10, 1
_SLAIN_LANDING_X = layout.WEAPON_LIMIT_X + 22
_AVOID_FRAME_MS = 10
# After a move, a tag beside the health bar shows any change of health for a moment.
_TAG_WIDTH = 26
_TAG_MS = 600


class ScoundrelTable(Table):
    """Shows a round of Scoundrel.

    `targets` lists the cursor's targets, and `target` is the one that it is on. `_before` is the
    position before the last move; the referee keeps both that and `game` up to date.
    """

    BACKGROUND = DUNGEON
    BUTTON_HELP = "←→ choose   Ⓐ play   Ⓑ undo\n↕ fists   SELECT hint   START menu"
    DEAL_STEPS = SLOTS
    DEAL_STEP_MS = 110
    _selected_move: int
    # This is true once the player has been warned that the selected move would kill.
    _is_warned: bool
    _warned_at: int | None = None  # This is the warning's time, or None once A may confirm it.

    def __init__(self, context: Context, referee: Referee) -> None:
        self.game: Scoundrel = referee.game  # type: ignore[assignment]
        self._before: Scoundrel = referee.previous_game  # type: ignore[assignment]
        super().__init__(context, referee)
        self.message_bottom = layout.ACTIONS_Y

    def reset_cursor(self, move: int, move_to_avoid: int) -> None:
        """Take stock of a new position, and place the cursor."""
        game = self.game
        self._cards = cards = game.room()
        self._moves = moves = outlook.cheapest_moves(game)
        may_avoid, is_fatal = not game.refusal(AVOID), outlook.is_room_fatal(game)
        self.targets = [slot for slot in range(SLOTS) if cards[slot]] + [SLOTS] * may_avoid
        self._is_room_lost = is_fatal and not may_avoid
        self._room_note = ""
        if is_fatal:
            self._room_note = words.MUST_AVOID if may_avoid else words.ROOM_IS_LOST
        # The position was last drawn with this many cards dealt, or not at all.
        self._cards_drawn = -1
        stays_in_room = move and move != AVOID and self._before.to_play() > 1
        slot_played = self.target if stays_in_room and not self.round.is_over else None
        self.point_at(outlook.starting_move(game, moves, slot_played, is_fatal, move_to_avoid))

    def think(self) -> bool:
        """Prepare the next room's cards before any other work, and time a warning.

        The table counts as busy until A may confirm, so a simulated player waits that long too.
        """
        if not self.round.is_over and self._room.prepare(self.game):
            return True
        if self._warned_at is not None and since(self._warned_at) >= _WARNING_MS:
            self._warned_at = None
        return super().think() or self._warned_at is not None

    def press_direction(self, button: int) -> None:
        """Step between targets on Left or Right.

        Up or Down switches between weapon and fists, or opens the card tracker from the dungeon.
        """
        if self.round.is_over:
            return
        self._is_warned = False  # The press has taken any warning off the screen.
        game = self.game
        move = self._selected_move
        if button in (keys.LEFT, keys.RIGHT):
            target = (self.target + buttons.step(button)) % (SLOTS + 1)
            while target not in self.targets:
                target = (target + buttons.step(button)) % (SLOTS + 1)
            self.point_at(AVOID if target == SLOTS else self._moves[target])
        elif move == AVOID:
            if not self.is_scripted:
                self.open(_TRACKER)
        elif action_of(move) == TAKE:
            self.context.refuse("↕ picks weapon or fists,\nwhen you are on a monster")
        else:
            other_move = make_move(played_card(move), BARE if action_of(move) == WEAPON else WEAPON)
            if not game.refusal(other_move):
                self.point_at(other_move)
            else:
                self.context.refuse(
                    "your weapon can't slay it now" if game.weapon() else "you have no weapon"
                )

    def move_under_cursor(self) -> int:
        return self._selected_move

    def choose(self) -> int:
        """Act on a press of A. Return the selected move, or NO_MOVE if it is not to be made.

        A move that would kill needs a second press, a moment after a warning, unless all would.
        A scripted table gives no warning, because its owner decides which moves are made.
        """
        move = self._selected_move
        if self.game.refusal(move):
            # The only illegal move that can be chosen is avoiding the room, by a click.
            self.context.refuse(words.why_not_avoid(self.game)[1])
        elif (
            self.is_scripted
            or (self._is_warned and self._warned_at is None)
            or not self._is_needless_death(move)
        ):
            return move
        else:
            self._is_warned, self._warned_at = True, now()
            self.context.say(_DEADLY_WARNING)
            if POINTER:
                self.context.reword(_DEADLY_WARNING, _DEADLY_WARNING_FOR_MOUSE)
            self.context.sound(speaker.REFUSE)
        return NO_MOVE

    def cancel(self) -> bool:
        """Back out of confirming a deadly move, and return whether the player was being asked."""
        was_warned = self._is_warned
        self._is_warned = False
        return was_warned

    def point_at(self, move: int) -> None:
        self.target = SLOTS if move == AVOID else list(self._cards).index(played_card(move))
        self._selected_move = move
        self._is_warned = False

    def restore_cursor(self, move: int) -> None:
        """Put the cursor back on a move after an undo or a menu, unless it kills needlessly."""
        if not self._is_needless_death(move):
            self.point_at(move)

    def explain(self, move: int) -> str:
        """Return the words of a hint that suggests this move."""
        return words.explain(self.game, move)

    def show_hint(self) -> None:
        """Give a hint. In a lost room there is none to give, so asking does not count as help."""
        self._is_warned = False
        if self._is_room_lost:
            self.context.say("No move gets you through alive.")
        else:
            super().show_hint()

    def menu_row(self) -> MenuRow:
        """Return the pause menu's extra row, which opens the tracker."""
        return "Tracker", _TRACKER

    def may_reveal_loss(self) -> bool:
        """Return whether the player can see the loss: the game is over, or the room is lost."""
        return self.round.is_over or self._is_room_lost

    def lights(self) -> bytes:
        """Return a light for every four points of health, rounded up.

        Their colour shows the health too, for the sake of a badge that has only one light.
        """
        health = self.game.health()
        if health > _GREEN_ABOVE_HEALTH:
            colour = GREEN_LIGHT
        elif health > _AMBER_ABOVE_HEALTH:
            colour = AMBER_LIGHT
        else:
            colour = RED_LIGHT
        return colour * ((health + (_HEALTH_PER_LIGHT - 1)) // _HEALTH_PER_LIGHT)

    def tune(self, move: int) -> bytes:
        """Return the sound of the move just made, which depends on what it did to the health."""
        health_change = self.game.health() - self._before.health()
        if health_change < 0:
            return speaker.HURT
        return speaker.HEAL if health_change else speaker.MOVE

    def show_move(self, move: int) -> Iterator[int]:
        """Fly the played card to the weapon or the health bar, or an avoided room to its place.

        Yield each frame's wait in milliseconds, and DRAW when the new position is to be drawn.
        """
        canvas = self.canvas
        played = played_card(move)
        to_x, to_y = _HEALTH_LANDING_X, _HEALTH_LANDING_Y
        if action_of(move) == WEAPON:
            to_x, to_y = _SLAIN_LANDING_X, layout.PILES_Y
        elif suit_of(played) == DIAMONDS:
            to_x, to_y = layout.WEAPON_X, layout.PILES_Y
        for slot, card in enumerate(self._before.room()):
            x = slot_x(slot) + _SMALL_CARD_INSET
            if move == AVOID:
                yield from animation.fly_card(
                    canvas,
                    card,
                    x,
                    _TAKE_OFF_Y,
                    _AVOIDED_LANDING_X,
                    layout.PILES_Y,
                    _AVOID_FRAME_MS,
                )
            elif card == played:
                yield from animation.fly_card(canvas, card, x, _TAKE_OFF_Y, to_x, to_y)
        yield DRAW
        health_change = self.game.health() - self._before.health()
        if health_change:
            tag = canvas.new_sprite(_TAG_WIDTH, layout.HEADER_HEIGHT)
            tag.bitmap.fill(LIME if health_change > 0 else RED)
            colour = INK if health_change > 0 else PAPER
            tag.text(_TAG_WIDTH // 2, 2, f"{health_change:+d}", colour, canvas.style.big, CENTRE)
            bar_width = layout.HEALTH_POINT_WIDTH * self.game.most_health
            tag.show_at(layout.HEALTH_BAR_X + 1 + bar_width, 0)
            yield _TAG_MS

    def lay_out(self) -> None:
        """Make the parts of the table afresh. Each draws whatever in it never changes."""
        canvas = self.canvas
        self._header = view.Header(canvas, self.round, self.game.most_health)
        self._room = Room(canvas)
        self._piles = view.Piles(canvas)
        self._footer = view.Footer(canvas)
        self._cards_drawn = -1

    def draw_cells(self) -> None:
        """Draw whatever has changed since the last call."""
        game = self.game
        cards_dealt = self.steps_dealt()
        shows_cursor = cards_dealt == SLOTS and not self.round.is_over
        health = game.health()
        health_after = game.health_after(self._selected_move) if shows_cursor else health
        if POINTER:
            if self.hides_cursor():
                health_after = health
        self._header.draw(health, health_after)
        target = self.target if shows_cursor else NO_TARGET
        if POINTER:
            if self.hides_cursor():
                target = NO_TARGET
        # These parts depend only on the position, so a step of the cursor skips them.
        if cards_dealt != self._cards_drawn:
            self._cards_drawn = cards_dealt
            # During the deal, the slots whose cards have yet to arrive are empty.
            moves = self._moves[:cards_dealt] + [NO_MOVE] * (SLOTS - cards_dealt)
            dungeon = game.dungeon()
            self._piles.draw(game, dungeon)
            self._room.draw(game, moves, target)
            self._footer.draw_counts(game, dungeon)
        self._room.draw_cursor(target)
        if shows_cursor:
            self._footer.draw_actions(*self._available_actions())
        else:
            self._footer.draw_actions("", "", "", words.NEITHER_SIDE)

    def _is_needless_death(self, move: int) -> bool:
        """Return whether a move would kill, though some other legal move would not."""
        game = self.game
        return not game.health_after(move) and any(map(game.health_after, game.legal_moves()))

    def _available_actions(self) -> tuple[str, str, str, int]:
        """Return the footer's note, its left and right labels, and the side to highlight.

        When another screen controls the table, this leaves out the buttons that would not work.
        """
        move = self._selected_move
        if POINTER:
            if self.context.uses_mouse:
                return self._actions_for_mouse()
        button = words.REDO_BUTTON if self.is_on_redo() else "Ⓐ " if self.shows_button_names else ""
        note, left, right, selected_side = words.describe_actions(self.game, move, button)
        note = self._room_note or note
        if not self.shows_button_names:
            return note, right if selected_side == words.RIGHT_SIDE else left, "", words.LEFT_SIDE
        if self.is_scripted and move == AVOID:
            # The right label offers the tracker, which a scripted table does not open.
            right = ""
        return note, left, right, selected_side

    if POINTER:
        MOUSE_HELP = "Click a card to play it. Its foot\nshows what it will cost or give."

        def list_targets(self) -> list[Target]:
            if self.round.is_over:
                return []
            targets = room_targets(self, self.game, self._moves[: self.steps_dealt()])
            if self.context.uses_mouse and not self.is_scripted:
                tracker = Target("tracker", TRACKER_BOX, bind(self.open, _TRACKER))
                targets.append(tracker.labelled("TRACKER"))
            return targets

        def is_warning(self) -> bool:
            return self._is_warned

        def waive_warning(self) -> None:
            self._is_warned, self._warned_at = True, None

        def _actions_for_mouse(self) -> tuple[str, str, str, int]:
            """Return the footer's words, which tell only of the move that a click would make."""
            note, left, right, side = words.describe_actions(self.game, self._selected_move, "")
            action = right if side == words.RIGHT_SIDE else left
            if self.hides_cursor():
                note = action = ""
            return self._room_note or note, action, "", words.LEFT_SIDE
