/* Finds a win on a table whose cards are all known, as engine/scorpion/_solver.py does.
 *
 * It never splits a run of one suit or slides a whole column, so a failed search proves nothing.
 */

#include <string.h>

#include "table.h"

enum {
    /* A card moves at most twice: once to a gap, and once to join. */
    LONGEST_LINE = 2 * DECK_SIZE + 1,
    MOST_MOVES = DECK_SIZE * (COLUMNS - 1) + 1,
    VISITED_BITS = 13,
    /* A "choice" is (priority << MOVE_BITS) | move. */
    MOVE_BITS = 9,
    MOVE_MASK = (1 << MOVE_BITS) - 1,
    /* A "step" of a line is a move, plus this flag if the move is a join. */
    JOINS = 1 << MOVE_BITS,
    /* A move's priority starts from its kind. */
    EARLY_DEAL = 2048,
    JOIN = 1024,
    KING_TO_GAP = 542,
    USEFUL_GAP = 512,
    LATE_DEAL = 256,
    PLAIN_GAP = 64,
    /* These bonuses are added for what a move uncovers. */
    TURNS_A_CARD = 100,
    OPENS_A_GAP = 80,
    FREES_A_JOIN = 40,
};

typedef struct {
    int length;
    uint16_t steps[LONGEST_LINE];
} Line;

typedef struct {
    int nodes_left;
    int deal_priority;
    /* Each pass hashes differently, so that `visited` never needs to be cleared. */
    uint64_t passes;
    uint64_t visited[1 << VISITED_BITS];
} Search;

/* Scramble a number's bits, as the generator SplitMix64 does. */
static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

static int bonus_for_moving(const Table *table, int card) {
    int uncovered = table->under[card];
    if (!uncovered) return OPENS_A_GAP;
    /* Which card lies face down must not count, as the expert's own moves are ranked here too. */
    if (is_face_down(table, uncovered)) return TURNS_A_CARD;
    return is_face_up(table, uncovered - NEXT_RANK) ? FREES_A_JOIN : 0;
}

/* Write the moves worth trying into `choices`, and return how many there are. */
static int list_choices(const Table *table, int deal_priority, int *choices) {
    int count = 0;
    bool lists_next_gap = true;
    for (int column = 0; column < COLUMNS; column++) {
        if (table->last[column]) {
            int card = table->last[column] - NEXT_RANK;
            if (is_face_up(table, card) && table->location[card] != column) {
                int priority = JOIN + bonus_for_moving(table, card) + card / NEXT_RANK;
                choices[count++] = priority << MOVE_BITS | make_move(card, column);
            }
        } else if (lists_next_gap) {
            /* Gaps are interchangeable, except for those that the reserve will be dealt into. */
            lists_next_gap = table->has_reserve && column < RESERVE_SIZE;
            for (int card = table->lowest_gap_card; card < CARDS_END; card++) {
                if (!is_face_up(table, card) || !table->under[card] || is_joined(table, card))
                    continue;
                int bonus = bonus_for_moving(table, card);
                int kind = card >= FIRST_KING ? KING_TO_GAP : bonus ? USEFUL_GAP : PLAIN_GAP;
                choices[count++] =
                    (kind + bonus + card / NEXT_RANK) << MOVE_BITS | make_move(card, column);
            }
        }
    }
    if (table->has_reserve) choices[count++] = deal_priority << MOVE_BITS | DEAL;
    return count;
}

/* Remove the best of `*count` choices, and return its move. */
static int take_best(int *choices, int *count) {
    int best = 0;
    for (int i = 1; i < *count; i++)
        if (choices[i] > choices[best]) best = i;
    int move = choices[best] & MOVE_MASK;
    choices[best] = choices[--*count];
    return move;
}

static bool is_join(const Table *table, int move) {
    return move != DEAL && table->last[move & COLUMN_MASK];
}

/* Note that this pass has reached a position, and return whether it had not done so before. */
static bool visit(Search *search, const Table *table) {
    uint64_t words[CARDS_END / sizeof(uint64_t)], hash = search->passes << 32;
    /* The order of the columns matters only for where the reserve will land. */
    if (table->has_reserve)
        hash |= 1 << 24 | table->last[0] << 16 | table->last[1] << 8 | table->last[2];
    memcpy(words, table->under, sizeof words);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) hash = scramble(hash) + words[i];
    hash = scramble(hash);
    uint64_t *slot = &search->visited[hash >> (64 - VISITED_BITS)];
    bool is_new = *slot != hash;
    *slot = hash;
    return is_new;
}

/* Search depth first, and return whether `line` has been extended to a win.
 *
 * A join gives the same position before or after other cards' moves. So `futile` has a bit for each
 * card whose join has failed, and that join is skipped for as long as it stays legal.
 */
static bool extend(Search *search, const Table *table, uint64_t futile, Line *line) {
    if (is_won(table)) return true;
    int choices[MOST_MOVES], count = list_choices(table, search->deal_priority, choices);
    uint64_t joining_cards = 0;
    for (int i = 0; i < count; i++) {
        int move = choices[i] & MOVE_MASK;
        if (is_join(table, move)) joining_cards |= 1ULL << (move >> CARD_SHIFT);
    }
    futile &= joining_cards;
    while (count && search->nodes_left > 0) {
        int move = take_best(choices, &count);
        bool joins = is_join(table, move);
        uint64_t card_bit = joins ? 1ULL << (move >> CARD_SHIFT) : 0;
        if (futile & card_bit) continue;
        search->nodes_left--;
        Table next = *table;
        play(&next, move);
        /* A join never changes the deadlock test's result. */
        if (visit(search, &next) && (joins || !is_deadlocked(&next))) {
            line->steps[line->length++] = joins ? move | JOINS : move;
            if (extend(search, &next, move == DEAL ? 0 : futile, line)) return true;
            line->length--;
        }
        futile |= card_bit;
    }
    return false;
}

static bool search_pass(Search *search, const Table *table, int nodes, int deal_priority,
                        Line *line) {
    search->nodes_left = nodes;
    search->deal_priority = deal_priority;
    search->passes++;
    line->length = 0;
    return extend(search, table, 0, line);
}

/* Return whether a win is found, and write it into `line`.
 *
 * A search that deals late and runs out of its `nodes` is followed by one that deals early.
 */
static bool find_win(Search *search, const Table *table, int nodes, Line *line) {
    return search_pass(search, table, nodes, LATE_DEAL, line) ||
           (table->has_reserve && !search->nodes_left &&
            search_pass(search, table, nodes, EARLY_DEAL, line));
}

/* Return whether an old line still wins once the steps already made are left out.
 *
 * The steps that remain are written into `line`. This usually saves a search.
 */
static bool follow(Table table, const Line *old, Line *line) {
    line->length = 0;
    for (int i = 0; i < old->length; i++) {
        int step = old->steps[i], card = (step & MOVE_MASK) >> CARD_SHIFT;
        if (step == DEAL) {
            if (!table.has_reserve) continue;
        } else if (!is_face_up(&table, card)) {
            return false;
        } else if (is_joined(&table, card)) {
            continue;
        } else if (step & JOINS) {
            int higher = card + NEXT_RANK, column = table.location[higher];
            if (column >= RESERVE || table.last[column] != higher || column == table.location[card])
                return false;
            step = make_move(card, column) | JOINS;
        } else if (!table.under[card]) {
            continue;
        } else if (table.last[step & COLUMN_MASK]) {
            return false;
        }
        play(&table, step & MOVE_MASK);
        line->steps[line->length++] = step;
    }
    return is_won(&table);
}
