"""The pointer handler for Scoundrel's table, which turns clicks and drags into button presses.

The room is a row of up to four cards. Below it lie the weapon, the pile of used cards, and the
dungeon, which is the deck. The bottom line names the two actions that the buttons offer at present.

A monster is fought with the weapon or with bare fists, a diamond is a weapon, and a heart is a
potion. The first time that a deadly move is tried, the badge only warns of it.
"""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from engine.cards import DIAMONDS, HEARTS, suit_of
from engine.scoundrel import AVOID, BARE, TAKE, WEAPON, is_monster, make_move, played_card
from patience.games.scoundrel import layout

from ...board.display import HEIGHT, WIDTH
from ..overlay import Answer
from .handler import Cards, Point
from .table import HEADER_HEIGHT, TableHandler

_PILE_SIZE = 22
# This includes the text beside the weapon, which says what it may still fight.
_WEAPON_WIDTH = 70
_WEAPON_BOX = Rect(layout.WEAPON_X, layout.PILES_Y, _WEAPON_WIDTH, _PILE_SIZE).inflate(6, 6)
_USED_BOX = Rect(layout.WASTE_X, layout.PILES_Y, _PILE_SIZE, _PILE_SIZE).inflate(10, 6)
_DUNGEON_BOX = Rect(layout.DUNGEON_X, layout.PILES_Y, layout.CARD_WIDTH, _PILE_SIZE)
_LEFT_ACTION_BOX = Rect(0, layout.ACTIONS_Y, WIDTH // 2, HEIGHT - layout.ACTIONS_Y)
_RIGHT_ACTION_BOX = _LEFT_ACTION_BOX.move(WIDTH // 2, 0)
# The badge's warning of a deadly move begins with these words.
_WARNING_START = "That would kill"
_FISTS_LABEL = "Fists"


def _slot_box(slot: int) -> Rect:
    """Return the area of one of the room's four cards."""
    x = layout.ROOM_X + layout.SLOT_PITCH * slot
    return Rect(x, layout.ROOM_Y, layout.CARD_WIDTH, layout.CARD_HEIGHT)


def _nearest_target(point: Point, dropped: Rect) -> Rect:
    """Return the pile under the pointer, or else the one that a dropped card covers most."""

    def closeness(target: Rect) -> tuple[bool, int]:
        overlap = target.clip(dropped)
        return target.collidepoint(point), overlap.width * overlap.height

    return max((_WEAPON_BOX, _USED_BOX, _DUNGEON_BOX), key=closeness)


class ScoundrelHandler(TableHandler):
    def cards_at(self, point: Point) -> Cards | None:
        """Return the card that is drawn at a point. In an animation, the game may be ahead."""
        for slot, face in enumerate(self.table._room._faces):
            drawn_card = face._state
            if drawn_card and _slot_box(slot).collidepoint(point) and not self.table.round.is_over:
                return Cards(drawn_card, _slot_box(slot))
        return None

    def play(self, cards: Cards) -> None:
        """Play the clicked card, or ask how to fight it if both weapon and fists are allowed."""
        moves = [move for _, move in self._targets_and_moves(cards.first)]
        if len(moves) == 1:
            self.try_move(moves[0])
            return
        use_weapon, use_fists = map(self._answer_action, moves)
        self._cancel_warning()
        if self.table.move_under_cursor() not in moves:
            # With the cursor on the monster, the bottom line gives the cost of each way to fight.
            self.driver.aim(moves[0])
        answers = [
            Answer(_LEFT_ACTION_BOX, use_weapon),
            Answer(_RIGHT_ACTION_BOX, use_fists),
            Answer(_WEAPON_BOX, use_weapon),
            Answer(_USED_BOX, use_fists, _FISTS_LABEL),
        ]
        # The question must not cover a message of the badge's, such as a lesson's instructions.
        bottom = HEADER_HEIGHT if self.badge.app.message else layout.ACTIONS_Y
        self.overlay.ask("Weapon or fists? Click one.", bottom, answers)

    def play_instead_of_answer(self, cards: Cards) -> None:
        """Play the clicked card, unless it is the monster that the question was about."""
        if cards.first != played_card(self.table.move_under_cursor()):
            self.play(cards)

    def target_label(self, cards: Cards, target: Rect) -> str:
        if target is _WEAPON_BOX:
            return ""
        return _FISTS_LABEL if is_monster(cards.first) else "Drink"

    def drop_targets(self, cards: Cards) -> list[Rect]:
        return [target for target, _ in self._targets_and_moves(cards.first)]

    def drop(self, cards: Cards, point: Point, box: Rect) -> None:
        """Play a card to the pile on which it was dropped, or say why it cannot go there."""
        card = cards.first
        if point[1] < layout.HEADER_HEIGHT and suit_of(card) == HEARTS:
            # A potion may also be dropped on the health, which the header shows.
            self.try_move(make_move(card, TAKE))
            return
        if point[1] < layout.ROOM_Y + layout.CARD_HEIGHT:
            # The card was not taken below the room, so it just goes back.
            return
        target = _nearest_target(point, box)
        moves = [move for pile, move in self._targets_and_moves(card) if pile is target]
        if not target.colliderect(box):
            self.refuse("drop it on the weapon, or on USED")
        elif moves:
            self.try_move(moves[0])
        elif target is _DUNGEON_BOX:
            self.refuse("only a whole room goes back:\nclick here to avoid it")
        elif is_monster(card):
            self.refuse(self.game.refusal(make_move(card, WEAPON)))
        elif target is _USED_BOX:
            self.refuse("to equip a weapon, drop it\nin the box on the left")
        else:
            self.refuse("a potion is no weapon:\ndrop it on USED")

    def click_table(self, point: Point) -> bool:
        """Handle a click on the dungeon, which avoids the room, or on the bottom line's actions."""
        selected = self.table.move_under_cursor()
        card = played_card(selected)
        is_right_action = _RIGHT_ACTION_BOX.collidepoint(point)
        if _DUNGEON_BOX.collidepoint(point):
            # If the room may not be avoided, the badge says why.
            self.try_move(AVOID)
        elif point[1] < layout.ACTIONS_Y or not self.button_at(point):
            return False
        elif selected == AVOID and is_right_action:
            # This opens the tracker, which shows the cards that are left.
            self.driver.tap("down")
        elif selected != AVOID and is_monster(card):
            self.try_move(make_move(card, BARE if is_right_action else WEAPON))
        else:
            self.try_move(selected)
        return True

    def scroll(self, point: Point, step: int) -> None:
        """Move the badge's cursor along the room."""
        if not self.table.round.is_over:
            self.driver.tap("right" if step > 0 else "left")

    def try_move(self, move: int) -> None:
        """Try a move. A deadly one is made only while the badge's warning of it is showing."""
        if not self._is_warning_shown():
            self._cancel_warning()
        super().try_move(move)

    def _answer_action(self, move: int) -> Callable[[], None]:
        """Return what to call if the player answers "Weapon or fists?" with a move.

        Asking cancels the badge's warning. So if the warning that shows is of this very move,
        the answer must both bring it back and confirm it.
        """
        is_warned_of = self._is_warning_shown() and move == self.table.move_under_cursor()
        return partial(self._try_and_confirm if is_warned_of else self.try_move, move)

    def _try_and_confirm(self, move: int) -> None:
        self.try_move(move)
        self.driver.tap("a")

    def _is_warning_shown(self) -> bool:
        return bool(self.badge.app.message.startswith(_WARNING_START))

    def _cancel_warning(self) -> None:
        """Make the badge forget that it has warned of a deadly move, so that it will warn again."""
        if self.table._is_warned:
            self.driver.press("b")

    def _targets_and_moves(self, card: int) -> list[tuple[Rect, int]]:
        """Return a card's legal moves, each after the box of the pile that the card would go to."""
        if is_monster(card):
            options = [(_WEAPON_BOX, make_move(card, WEAPON)), (_USED_BOX, make_move(card, BARE))]
        else:
            target = _WEAPON_BOX if suit_of(card) == DIAMONDS else _USED_BOX
            options = [(target, make_move(card, TAKE))]
        return [(target, move) for target, move in options if not self.game.refusal(move)]
