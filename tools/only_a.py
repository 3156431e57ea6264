"""Plays a deal as a player does who presses only A, and so makes each move the cursor offers."""

from __future__ import annotations

from collections.abc import Iterator

from engine.catalogue import deal_game
from engine.game import NO_MOVE, PLAYING, WON
from engine.scorpion import COLUMNS, Scorpion, destination
from engine.scoundrel import AVOID, Scoundrel, played_card
from engine.variants import RuleSet
from patience.games.scorpion.cursor import Cursor
from patience.games.scoundrel import outlook


def is_won_by_only_a(rule_set: RuleSet, deal: int) -> bool:
    """Return whether making every move that the cursor offers wins a deal."""
    game = deal_game(rule_set, deal)
    assert isinstance(game, (Scorpion, Scoundrel))
    for move in moves_offered(game):
        game.play(move)
    return game.status() == WON


def moves_offered(game: Scorpion | Scoundrel) -> Iterator[int]:
    """Yield the move under the cursor, which the caller must play before it asks for the next."""
    return _scorpion_moves(game) if isinstance(game, Scorpion) else _scoundrel_moves(game)


def _scorpion_moves(game: Scorpion) -> Iterator[int]:
    """Yield moves until the game ends, or until the cursor starts to go round in a circle."""
    seen = set()
    move = NO_MOVE
    while game.status() == PLAYING:
        # As at the table, the cursor starts from the last move's column, or the first after a deal.
        cursor = Cursor(game, destination(move) % COLUMNS, NO_MOVE)
        if not cursor.move():
            cursor.begin_choice()
        move = cursor.move()
        state = (move, *map(bytes, cursor.piles))
        if state in seen:
            return
        seen.add(state)
        yield move


def _scoundrel_moves(game: Scoundrel) -> Iterator[int]:
    """Yield moves until the game ends. Within a room, the cursor goes on from the card played."""
    slot_played = None
    while game.status() == PLAYING:
        moves, is_fatal = outlook.cheapest_moves(game), outlook.is_room_fatal(game)
        move = outlook.starting_move(game, moves, slot_played, is_fatal, NO_MOVE)
        stays_in_room = move != AVOID and game.to_play() > 1
        slot_played = game.room().index(played_card(move)) if stays_in_room else None
        yield move
