"""Compares our engine's speed and size with two other Python engines, its peers, on CPython.

The peers are soliterm for Scorpion and pyscoundrel for Scoundrel. Each engine plays the same lines,
which are the winning moves of a deal. A timed move is listing the legal moves and then making one.
Dealing is not timed.

`_ours`, `_soliterm` and `_pyscoundrel` each set up one deal. They return the objects whose size is
measured, and a function that plays the line.
"""

import gc
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from itertools import count, islice
from sys import intern
from types import SimpleNamespace
from typing import Any

from engine import scorpion, scoundrel
from engine.cards import card_name, rank_of, suit_of
from engine.catalogue import new_game, new_solver
from engine.game import WON

_GAMES = 30
_REPEATS = 25  # Only the fastest pass counts, since one of ours takes mere milliseconds.

Play = Callable[[], None]
"""A function that plays a line on a game that has already been dealt."""


def _winning_lines(name: str) -> list[tuple[int, list[int]]]:
    """Return the first winnable deals of a game, each paired with its winning moves."""
    solver = new_solver(name)
    won = (deal for deal in count(1) if solver.solve(new_game(name, deal)) == WON)
    # pyscoundrel stops before the last room, so that room's two moves are left out.
    end = -2 if name == "scoundrel" else None
    return [(deal, list(solver.line()[:end])) for deal in islice(won, _GAMES)]


def _ours(name: str, deal: int, line: list[int]) -> tuple[Any, Play]:
    game = new_game(name, deal)
    moves = game.move_buffer()

    def play() -> None:
        for move in line:
            game.list_moves(moves)
            game.play(move)

    return (game, moves), play  # The timed loop needs the buffer, so its bytes count too.


def _soliterm(deal: int, line: list[int]) -> tuple[Any, Play]:
    """Lay out our deal in a soliterm game, and translate the line into soliterm's calls."""
    engine = import_module("soliterm.engine")
    ours = scorpion.Scorpion(deal)
    game = engine.new_solitaire("scorpion", seed=deal)
    columns = game.ids_of("tableau")
    stock = game.ids_of("stock")[0]
    piles = [*map(ours.column, range(scorpion.COLUMNS)), ours.reserve()[::-1]]
    for slot, pile in zip([*columns, stock], piles, strict=True):
        game.cards(slot)[:] = [
            engine.Card(rank_of(card), "CDHS"[suit_of(card)], ours.is_face_up(card))
            for card in pile
        ]
    steps: list[Callable[[], bool]] = []
    for move in line:
        if move == scorpion.DEAL:
            steps.append(partial(game.click, stock))
        else:
            card = scorpion.moved_card(move)
            pile = ours.column(ours.column_of(card))
            source = columns[ours.column_of(card)]
            target = columns[scorpion.destination(move)]
            cards_moved = len(pile) - pile.index(card)
            steps.append(partial(game.attempt_move, source, target, cards_moved))
        ours.play(move)

    def play() -> None:
        for step in steps:
            game.legal_moves()
            if not step():
                raise AssertionError(f"soliterm refused a move of deal {deal}")

    return game, play


def _pyscoundrel(deal: int, line: list[int]) -> tuple[Any, Play]:
    """Stack a pyscoundrel deck in our deal's order, and translate the line into its calls."""
    ours = scoundrel.Scoundrel(deal)
    models = import_module("pyscoundrel.models")
    order = ours.room() + ours.dungeon()
    # pyscoundrel's wheel lacks the file that defines its dungeon, so the cards are described here.
    kind_by_suit = "Monster", "Weapon", "Health Potion", "Monster"
    cards = [
        SimpleNamespace(
            id=intern(card_name(card)),
            name=intern(card_name(card)),
            card_type=models.CardType(kind_by_suit[suit_of(card)]),
            value=rank_of(card),
            count=1,
        )
        for card in order
    ]
    deck = models.Deck(SimpleNamespace(card_definitions=cards), shuffle=False)
    their_cards = dict(zip(order, deck.cards, strict=True))
    engine = import_module("pyscoundrel.game")
    state = engine.GameState(player=models.Player(), deck=deck)
    game = engine.GameEngine(state)
    steps = []
    for move in line:
        slots = [their_cards.get(card) for card in ours.room()]
        steps.append(
            (their_cards.get(scoundrel.played_card(move)), scoundrel.action_of(move), slots)
        )
        ours.play(move)
    monster = models.CardType.MONSTER
    game.start_game()
    game.draw_room()

    def play() -> None:
        for card, action, slots in steps:
            room, weapon = state.current_room, state.player.equipped_weapon
            # pyscoundrel cannot list moves, so gather the facts that its own screen does instead.
            monsters = [c for c in room.available_cards if c.card_type is monster]
            _ = state.can_avoid_room, weapon and [weapon.can_kill(c) for c in monsters]
            if action == scoundrel.AVOID:
                # pyscoundrel puts the carried card first, but we leave it in its slot. Use our
                # order, so that the avoided cards go under the deck as ours do.
                room.cards[:] = slots
                game.avoid_room()
            else:
                game.face_card(room.cards.index(card))
                if action == scoundrel.WEAPON:
                    game.fight_monster_with_weapon(card)
                elif action == scoundrel.BARE:
                    game.fight_monster_barehanded(card)
            if action == scoundrel.AVOID or room.is_complete:
                game.draw_room()
        if state.player.health != ours.health():
            raise AssertionError(f"pyscoundrel played deal {deal} differently")

    return game, play


def _measure(
    deal_game: Callable[[int, list[int]], tuple[Any, Play]], lines: list[tuple[int, list[int]]]
) -> dict[str, int]:
    """Return one engine's moves a second, and the bytes that a freshly dealt game takes."""
    seconds = []
    for _ in range(_REPEATS):
        plays = [deal_game(deal, line)[1] for deal, line in lines]
        began = time.perf_counter()
        for play in plays:
            play()
        seconds.append(time.perf_counter() - began)
    gc.collect()
    tracemalloc.start()
    games = [deal_game(deal, line)[0] for deal, line in lines]
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    moves = sum(len(line) for _, line in lines)
    return {"moves_per_second": round(moves / min(seconds)), "bytes_per_game": size // len(games)}


def compare() -> dict[str, dict[str, dict[str, int] | None]]:
    """Return the figures by game and then by engine. A peer that is not installed has None."""
    results: dict[str, dict[str, dict[str, int] | None]] = {}
    for name, peer, deal_game in (
        ("scorpion", "soliterm", _soliterm),
        ("scoundrel", "pyscoundrel", _pyscoundrel),
    ):
        lines = _winning_lines(name)
        results[name] = {"ours": _measure(partial(_ours, name), lines), peer: None}
        if find_spec(peer):
            results[name][peer] = _measure(deal_game, lines)
    return results
