"""A second, simple implementation of both games, written from docs/rules.md to check the engine.

It shares no code with the engine. Cards and moves are text, such as `7H` and `7H:3`, and piles are
lists. PLAIN maps each rule set's name to a function that deals a game from its deal number.
"""

RANKS = "A23456789TJQK"
VALUES = {rank: value for value, rank in enumerate("23456789TJQKA", 2)}


def shuffled(cards, state):
    """Shuffle the cards in place and return them. `state` starts as the deal number."""
    for i in range(len(cards) - 1, 0, -1):
        state = (state * 214013 + 2531011) % 2**31
        j = state // 65536 % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def goes_on(card, other):
    """Return whether `other` is the next higher card of the same suit as `card`."""
    return card[1] == other[1] and RANKS.index(card[0]) + 1 == RANKS.index(other[0])


class PlainScorpion:
    def __init__(self, deal, face_down, gaps_take):
        """Deal a game. `face_down` has a count per column, and `gaps_take` the ranks for a gap."""
        deck = shuffled([rank + suit for rank in RANKS for suit in "CDHS"], deal)[::-1]
        self.columns = [deck[column:49:7] for column in range(7)]
        self.reserve = deck[49:]
        self.face_down = face_down + [0] * (7 - len(face_down))
        self.dealt_face_down = sum(face_down)
        self.gaps_take = gaps_take

    def face_up(self, column):
        return self.columns[column][self.face_down[column] :]

    def finished_columns(self):
        suits = [[rank + suit for rank in reversed(RANKS)] for suit in "CDHS"]
        return sum(self.face_up(i) == self.columns[i] in suits for i in range(7))

    def card_moves(self):
        """Yield each move of a card, with whether it only slides a whole column into a gap."""
        for source in range(7):
            for card in self.face_up(source):
                for to, pile in enumerate(self.columns):
                    fits = goes_on(card, pile[-1]) if pile else card[0] in self.gaps_take
                    if fits and to != source:
                        is_slide = not pile and card == self.columns[source][0]
                        yield f"{card}:{to + 1}", is_slide

    def legal(self):
        if self.finished_columns() == 4:
            return []
        return [move for move, _ in self.card_moves()] + ["deal"] * bool(self.reserve)

    def status(self):
        if self.finished_columns() == 4:
            return "won"
        only_slides = all(is_slide for _, is_slide in self.card_moves())
        return "lost" if only_slides and not self.reserve else "playing"

    def play(self, move):
        if move == "deal":
            for column, card in enumerate(self.reserve):
                self.columns[column].append(card)
            self.reserve = []
            return
        card, to = move.split(":")
        [source] = [i for i in range(7) if card in self.columns[i]]
        row = self.columns[source].index(card)
        self.columns[int(to) - 1] += self.columns[source][row:]
        del self.columns[source][row:]
        self.face_down[source] = min(self.face_down[source], max(0, row - 1))

    def position(self):
        piles = map(self.face_up, range(7))
        joins = sum(goes_on(pile[i], pile[i - 1]) for pile in piles for i in range(1, len(pile)))
        turned = self.dealt_face_down - sum(self.face_down)
        return {
            "columns": self.columns,
            "face_down": self.face_down,
            "reserve": self.reserve,
            "legal": sorted(self.legal()),
            "status": self.status(),
            "score": joins + 36 * turned // self.dealt_face_down + 4 * self.finished_columns(),
        }


class PlainScoundrel:
    def __init__(self, deal, full_health=20, lower_only=False, retreat=True):
        ranks = {suit: list(VALUES)[: 9 if suit in "DH" else 13] for suit in "CDHS"}
        deck = shuffled([rank + suit for suit in ranks for rank in ranks[suit]], deal)
        self.room, self.dungeon = deck[:4], deck[4:]
        self.health = self.full_health = full_health
        self.lower_only, self.retreat = lower_only, retreat
        self.weapon = self.last_slain = None
        self.played, self.has_drunk, self.has_avoided = 0, False, False

    def weapon_may_fight(self, card):
        if not self.last_slain:
            return bool(self.weapon)
        value, last = VALUES[card[0]], VALUES[self.last_slain[0]]
        return value < last if self.lower_only else value <= last

    def legal(self):
        if not self.health:
            return []
        moves = []
        for card in filter(None, self.room):
            moves.append(("take:" if card[1] in "DH" else "bare:") + card)
            if card[1] in "CS" and self.weapon_may_fight(card):
                moves.append("weapon:" + card)
        if self.retreat and self.dungeon and not self.played and not self.has_avoided:
            moves.append("avoid")
        return moves

    def status(self):
        if not self.health:
            return "lost"
        return "playing" if any(self.room) else "won"

    def play(self, move):
        if move == "avoid":
            cards = self.dungeon + self.room
            self.room, self.dungeon, self.has_avoided = cards[:4], cards[4:], True
            return
        action, card = move.split(":")
        value = VALUES[card[0]]
        if action == "bare":
            self.health = max(0, self.health - value)
        elif action == "weapon":
            self.health = max(0, self.health - max(0, value - VALUES[self.weapon[0]]))
            self.last_slain = card
        elif card[1] == "D":
            self.weapon, self.last_slain = card, None
        elif not self.has_drunk:
            self.health, self.has_drunk = min(self.full_health, self.health + value), True
        self.room[self.room.index(card)] = None
        self.played += 1
        if self.played == 3 and self.health:
            self.played, self.has_drunk, self.has_avoided = 0, False, False
            for slot in range(4):
                if self.dungeon and not self.room[slot]:
                    self.room[slot] = self.dungeon.pop(0)

    def position(self):
        monsters = [card for card in self.room + self.dungeon if card and card[1] in "CS"]
        return {
            "room": self.room,
            "dungeon": self.dungeon,
            "health": self.health,
            "weapon": self.weapon,
            "last_slain": self.last_slain,
            "legal": sorted(self.legal()),
            "status": self.status(),
            "score": self.health or -sum(VALUES[card[0]] for card in monsters),
        }


PLAIN = {
    "classic": lambda deal: PlainScorpion(deal, [3, 3, 3, 3], "K"),
    "wasp": lambda deal: PlainScorpion(deal, [3, 3, 3, 3], RANKS),
    "two-down": lambda deal: PlainScorpion(deal, [2, 2, 2, 2], "K"),
    "two-down-wasp": lambda deal: PlainScorpion(deal, [2, 2, 2, 2], RANKS),
    "scorpion-2": lambda deal: PlainScorpion(deal, [3, 3, 3], "K"),
    "wasp-2": lambda deal: PlainScorpion(deal, [3, 3, 3], RANKS),
    "standard": PlainScoundrel,
    "strict": lambda deal: PlainScoundrel(deal, lower_only=True),
    "frail": lambda deal: PlainScoundrel(deal, full_health=14),
    "no-retreat": lambda deal: PlainScoundrel(deal, retreat=False),
}
