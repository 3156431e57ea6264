"""The pointer at Scoundrel's table."""

from functools import partial

from pygame import Rect

from engine.cards import DIAMONDS, HEARTS, suit_of
from engine.scoundrel import AVOID, BARE, TAKE, WEAPON, is_monster, make_move, played_card
from patience.games.scoundrel import layout

from ...board.display import HEIGHT, WIDTH
from ..notes import Answer
from .job import Cards, Point
from .table import HEADER, TableJob

_GEAR = 22  # the height of its row
_WEAPON = Rect(layout.WEAPON_X, layout.GEAR_Y, 70, _GEAR).inflate(6, 6)  # with its limit
_WASTE = Rect(layout.WASTE_X, layout.GEAR_Y, _GEAR, _GEAR).inflate(10, 6)
_DUNGEON = Rect(layout.DUNGEON_X, layout.GEAR_Y, layout.CARD_WIDTH, _GEAR)
_LEFT_ACTION = Rect(0, layout.ACTIONS_Y, WIDTH // 2, HEIGHT - layout.ACTIONS_Y)
_RIGHT_ACTION = _LEFT_ACTION.move(WIDTH // 2, 0)
_WARNING, _FISTS = "That would kill", "Fists"


def _slot(slot: int) -> Rect:
    x = layout.ROOM_X + layout.SLOT_PITCH * slot
    return Rect(x, layout.ROOM_Y, layout.CARD_WIDTH, layout.CARD_HEIGHT)


class ScoundrelJob(TableJob):
    def cards_at(self, point: Point) -> Cards | None:
        for slot, face in enumerate(self.table._room._faces):
            if face._look and _slot(slot).collidepoint(point) and not self.table.round.is_over:
                return Cards(face._look, _slot(slot))
        return None

    def play(self, cards: Cards) -> None:
        moves = [move for _, move in self._ways(cards.first)]
        if len(moves) == 1:
            self.make(moves[0])
            return
        warned = self.table.move_under_cursor() if self._is_warning() else None
        armed, bare = (partial(self._insist if it == warned else self.make, it) for it in moves)
        self._forget_warning()
        if self.table.move_under_cursor() not in moves:
            self.fingers.aim(moves[0])  # the bottom line now gives both costs
        answers = [Answer(_LEFT_ACTION, armed), Answer(_RIGHT_ACTION, bare)]
        answers += [Answer(_WEAPON, armed), Answer(_WASTE, bare, _FISTS)]
        bottom = HEADER if self.badge.app.message else layout.ACTIONS_Y  # clear of a lesson's words
        self.notes.ask("Weapon or fists? Click one.", bottom, answers)

    def play_instead(self, cards: Cards) -> None:
        if cards.first != played_card(self.table.move_under_cursor()):
            self.play(cards)

    def label_of(self, cards: Cards, place: Rect) -> str:
        return "" if place is _WEAPON else _FISTS if is_monster(cards.first) else "Drink"

    def places_for(self, cards: Cards) -> list[Rect]:
        return [place for place, _ in self._ways(cards.first)]

    def drop(self, cards: Cards, point: Point, box: Rect) -> None:
        """On what the pointer is over, or else on what the card covers most."""
        card = cards.first
        if point[1] < layout.HEADER_HEIGHT and suit_of(card) == HEARTS:  # on the health
            self.make(make_move(card, TAKE))
            return
        if point[1] < layout.ROOM_Y + layout.CARD_HEIGHT:  # put back
            return
        place = max(
            (_WEAPON, _WASTE, _DUNGEON),
            key=lambda it: (it.collidepoint(point), it.clip(box).width * it.clip(box).height),
        )
        moves = [move for at, move in self._ways(card) if at is place]
        if not place.colliderect(box):
            self.refuse("drop it on the weapon, or on USED")
        elif moves:
            self.make(moves[0])
        elif place is _DUNGEON:
            self.refuse("only a whole room goes back:\nclick here to avoid it")
        elif is_monster(card):
            self.refuse(self.game.refusal(make_move(card, WEAPON)))
        elif place is _WASTE:
            self.refuse("to equip a weapon, drop it\nin the box on the left")
        else:
            self.refuse("a potion is no weapon:\ndrop it on USED")

    def click_table(self, point: Point) -> bool:
        aimed = self.table.move_under_cursor()
        card, is_right = played_card(aimed), _RIGHT_ACTION.collidepoint(point)
        if _DUNGEON.collidepoint(point):
            self.make(AVOID)  # the table says why not
        elif point[1] < layout.ACTIONS_Y or not self.button_at(point):
            return False
        elif aimed == AVOID and is_right:
            self.fingers.tap("down")  # the tracker
        elif aimed != AVOID and is_monster(card):
            self.make(make_move(card, BARE if is_right else WEAPON))
        else:
            self.make(aimed)
        return True

    def scroll(self, point: Point, step: int) -> None:
        if not self.table.round.is_over:
            self.fingers.tap("right" if step > 0 else "left")

    def make(self, move: int) -> None:
        """A deadly move is made only while the table's warning of it is showing."""
        if not self._is_warning():
            self._forget_warning()
        super().make(move)

    def _insist(self, move: int) -> None:
        """The player has seen the warning, and chosen the same again."""
        self.make(move)
        self.fingers.tap("a")

    def _is_warning(self) -> bool:
        return bool(self.badge.app.message.startswith(_WARNING))

    def _forget_warning(self) -> None:
        if self.table._is_warned:
            self.fingers.press("b")

    def _ways(self, card: int) -> list[tuple[Rect, int]]:
        """Its legal moves, each with the place that it goes to."""
        if is_monster(card):
            ways = [(_WEAPON, make_move(card, WEAPON)), (_WASTE, make_move(card, BARE))]
        else:
            ways = [(_WEAPON if suit_of(card) == DIAMONDS else _WASTE, make_move(card, TAKE))]
        return [(place, move) for place, move in ways if not self.game.refusal(move)]
