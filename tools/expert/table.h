/* Scorpion's rules, with cards, locations and moves encoded as in engine/scorpion/_layout.py.
 *
 * A "join" puts a card on the next higher card of its suit, and a "gap" is an empty column.
 */

#include <stdbool.h>
#include <stdint.h>

enum {
    NEXT_RANK = 4,
    FIRST_ACE = 1 * NEXT_RANK,
    FIRST_TWO = 2 * NEXT_RANK,
    FIRST_KING = 13 * NEXT_RANK,
    CARDS_END = 14 * NEXT_RANK,
    DECK_SIZE = CARDS_END - FIRST_ACE,
    COLUMNS = 7,
    RESERVE_SIZE = 3,
    /* A card's location is its column if it is face up, or else one of these. */
    RESERVE = COLUMNS,
    FACE_DOWN = 8,
    /* A move is (card << CARD_SHIFT) | column, or one of the last two. */
    CARD_SHIFT = 3,
    COLUMN_MASK = (1 << CARD_SHIFT) - 1,
    DEAL = RESERVE,
    NO_MOVE = 0,
};

typedef struct {
    /* This is the card that each card lies on, or 0 for a column's first card. */
    uint8_t under[CARDS_END];
    /* Indexes 0 to 3 are not cards. They hold RESERVE, so that they never count as face up. */
    uint8_t location[CARDS_END];
    /* Each column's uncovered card, or 0 for a gap, is followed by the reserve's cards. */
    uint8_t last[COLUMNS + RESERVE_SIZE];
    uint8_t lowest_gap_card;
    bool has_reserve;
} Table;

static int make_move(int card, int column) { return card << CARD_SHIFT | column; }

static bool is_face_up(const Table *table, int card) { return table->location[card] < RESERVE; }

static bool is_face_down(const Table *table, int card) {
    return table->location[card] == FACE_DOWN;
}

/* Return whether a card lies on the next higher card of its suit, and that card is face up. */
static bool is_joined(const Table *table, int card) {
    return table->under[card] == card + NEXT_RANK && is_face_up(table, card + NEXT_RANK);
}

static bool is_won(const Table *table) {
    if (table->has_reserve) return false;
    for (int column = 0; column < COLUMNS; column++)
        if (table->last[column] >= FIRST_TWO) return false;
    for (int card = FIRST_ACE; card < CARDS_END; card++)
        if (card < FIRST_KING ? !is_joined(table, card) : table->under[card]) return false;
    return true;
}

static void add_to_column(Table *table, int card, int column) {
    table->under[card] = table->last[column];
    table->location[card] = column;
    table->last[column] = card;
}

/* Make a move, which must be legal. */
static void play(Table *table, int move) {
    if (move == DEAL) {
        for (int column = 0; column < RESERVE_SIZE; column++)
            add_to_column(table, table->last[RESERVE + column], column);
        table->has_reserve = false;
        return;
    }
    int card = move >> CARD_SHIFT, column = move & COLUMN_MASK;
    int source = table->location[card], uncovered = table->under[card], end = table->last[source];
    for (int carried = end; carried != uncovered; carried = table->under[carried])
        table->location[carried] = column;
    table->under[card] = table->last[column];
    table->last[column] = end;
    table->last[source] = uncovered;
    if (uncovered) table->location[uncovered] = source;
}

/* Return true if some card that must be uncovered never can be. False proves nothing.
 *
 * This is the quick form of the test in engine/scorpion/_deadlock.py, which explains it.
 */
static bool is_deadlocked(const Table *table) {
    /* A gap is reached as the card 0, and then stands for the rank above the Kings. */
    bool reached[CARDS_END + NEXT_RANK] = {false};
    uint8_t stack[3 * CARDS_END];
    int size = table->has_reserve ? COLUMNS + RESERVE_SIZE : COLUMNS;
    for (int i = 0; i < size; i++) stack[i] = table->last[i];
    while (size) {
        int card = stack[--size];
        if (reached[card]) continue;
        reached[card] = true;
        if (!card) {
            if (table->lowest_gap_card != FIRST_KING) return false;
            for (int above = CARDS_END; above < CARDS_END + NEXT_RANK; above++)
                stack[size++] = above;
            continue;
        }
        int lower = card - NEXT_RANK;
        if (is_face_up(table, lower) || (is_face_down(table, lower) && reached[lower]))
            stack[size++] = table->under[lower];
        if (card < CARDS_END && is_face_down(table, card) && reached[card + NEXT_RANK])
            stack[size++] = table->under[card];
    }
    for (int card = FIRST_ACE; card < CARDS_END; card++)
        if (!reached[card] && (is_face_down(table, card) || table->under[card - NEXT_RANK] != card))
            return true;
    return false;
}
