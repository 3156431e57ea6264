/* Chooses Scorpion moves from a view of the table, which does not say where any unseen card lies.
 *
 * A "shuffle" is a guess at the unseen cards, with a line that wins if the guess is right. The
 * expert plays the move after which most of its shuffles can still be won.
 */

#include "search.h"

enum {
    /* A view lists each column's cards, each column ending with COLUMN_END, then the reserve's. */
    COLUMN_END = 0,
    UNSEEN = 1,
    VIEW_SIZE = DECK_SIZE + COLUMNS,
    /* For each shuffle wanted, a turn may draw this many, and search this many of those. */
    DRAWS_PER_SHUFFLE = 200,
    SEARCHES_PER_SHUFFLE = 2,
    /* These are a search's budgets: as a rule, before resigning, and once every card is known. */
    NODES = 300,
    LAST_HOPE_NODES = 3000,
    FINISH_NODES = 1000000,
};

typedef struct {
    Table table;
    Line line;
} Shuffle;

typedef struct {
    uint64_t random_state;
    Search search;
    int wanted;
    int count;
    /* There is room for three lists of `wanted`: those held, the best move's, and a trial's. */
    Shuffle shuffles[];
} Expert;

static int random_below(Expert *expert, int limit) {
    expert->random_state += 0x9E3779B97F4A7C15;
    return (scramble(expert->random_state) >> 32) * limit >> 32;
}

/* Write the cards that a view does not show into `unseen`, and return how many there are. */
static int list_unseen(const uint8_t *view, uint8_t *unseen) {
    int count = 0;
    for (int card = FIRST_ACE; card < CARDS_END; card++)
        if (!memchr(view, card, VIEW_SIZE)) unseen[count++] = card;
    return count;
}

/* Return the table that a view shows, with its unseen places filled from `unseen` in order. */
static Table lay_out(const uint8_t *view, bool gaps_take_any, const uint8_t *unseen) {
    Table table = {.lowest_gap_card = gaps_take_any ? FIRST_ACE : FIRST_KING};
    memset(table.location, RESERVE, sizeof table.location);
    int i = 0;
    for (int column = 0; column < COLUMNS; i++) {
        if (view[i] == COLUMN_END) {
            column++;
        } else if (view[i] == UNSEEN) {
            add_to_column(&table, *unseen, column);
            table.location[*unseen++] = FACE_DOWN;
        } else {
            add_to_column(&table, view[i], column);
        }
    }
    table.has_reserve = i < VIEW_SIZE;
    if (table.has_reserve) memcpy(table.last + RESERVE, unseen, RESERVE_SIZE);
    return table;
}

/* Return whether a player would see this view of the table. */
static bool looks_like(const Table *table, const uint8_t *view) {
    int i = VIEW_SIZE - (table->has_reserve ? RESERVE_SIZE : 0);
    for (int column = COLUMNS - 1; column >= 0; column--) {
        if (view[--i] != COLUMN_END) return false;
        for (int card = table->last[column]; card; card = table->under[card])
            if (view[--i] != (is_face_up(table, card) ? card : UNSEEN)) return false;
    }
    return true;
}

static void drop_wrong_shuffles(Expert *expert, const uint8_t *view) {
    int kept = 0;
    for (int i = 0; i < expert->count; i++)
        if (looks_like(&expert->shuffles[i].table, view))
            expert->shuffles[kept++] = expert->shuffles[i];
    expert->count = kept;
}

/* Try to make up the number of shuffles. One that cannot be won favours no move, so is not kept. */
static void draw_shuffles(Expert *expert, const uint8_t *view, bool gaps_take_any, int nodes) {
    uint8_t unseen[DECK_SIZE];
    int unseen_count = list_unseen(view, unseen);
    int draws = DRAWS_PER_SHUFFLE * expert->wanted;
    int searches = SEARCHES_PER_SHUFFLE * expert->wanted;
    while (expert->count < expert->wanted && draws-- && searches) {
        for (int i = unseen_count - 1; i > 0; i--) {
            int other = random_below(expert, i + 1), card = unseen[i];
            unseen[i] = unseen[other];
            unseen[other] = card;
        }
        Shuffle *shuffle = &expert->shuffles[expert->count];
        shuffle->table = lay_out(view, gaps_take_any, unseen);
        if (is_deadlocked(&shuffle->table)) continue;
        searches--;
        expert->count += find_win(&expert->search, &shuffle->table, nodes, &shuffle->line);
    }
}

/* Make a move in each shuffle, write those still won into `won`, and return how many they are.
 *
 * The trial stops as soon as it cannot win more than `wins_to_beat`.
 */
static int try_move(Expert *expert, int move, int wins_to_beat, Shuffle *won) {
    int wins = 0;
    for (int i = 0; i < expert->count && wins + expert->count - i > wins_to_beat; i++) {
        Shuffle *next = &won[wins];
        next->table = expert->shuffles[i].table;
        play(&next->table, move);
        wins += follow(next->table, &expert->shuffles[i].line, &next->line) ||
                (!is_deadlocked(&next->table) &&
                 find_win(&expert->search, &next->table, NODES, &next->line));
    }
    return wins;
}

/* Return the move that wins most shuffles, and keep those. A tie goes to the higher priority.
 *
 * Every shuffle shows the same face-up cards, so any one of them can list the moves.
 */
static int best_move(Expert *expert) {
    Shuffle *best = expert->shuffles + expert->wanted, *trial = best + expert->wanted;
    int choices[MOST_MOVES], count = list_choices(&expert->shuffles[0].table, LATE_DEAL, choices);
    int chosen = NO_MOVE, most_wins = 0;
    while (count && most_wins < expert->count) {
        int move = take_best(choices, &count), wins = try_move(expert, move, most_wins, trial);
        if (wins > most_wins) {
            chosen = move;
            most_wins = wins;
            memcpy(best, trial, wins * sizeof *best);
        }
    }
    memcpy(expert->shuffles, best, most_wins * sizeof *best);
    expert->count = most_wins;
    return chosen;
}

/* Return the next move of a win on a table whose cards are all known, or NO_MOVE.
 *
 * A shuffle that is still held must be this very table, so its line is followed without a search.
 */
static int finishing_move(Expert *expert, Table table) {
    Shuffle *known = expert->shuffles;
    if (!expert->count) {
        known->table = table;
        if (is_deadlocked(&table) || !find_win(&expert->search, &table, FINISH_NODES, &known->line))
            return NO_MOVE;
    }
    Line *line = &known->line;
    if (!line->length) return NO_MOVE;
    int move = line->steps[0] & MOVE_MASK;
    memmove(line->steps, line->steps + 1, --line->length * sizeof *line->steps);
    play(&known->table, move);
    expert->count = 1;
    return move;
}

/* Return the bytes of zeroed memory that the caller must provide for an expert. */
int expert_size(int shuffles) { return sizeof(Expert) + 3 * shuffles * sizeof(Shuffle); }

/* Prepare zeroed memory as a new expert. */
void expert_start(Expert *expert, int shuffles, uint64_t seed) {
    expert->wanted = shuffles;
    expert->random_state = scramble(seed);
}

/* Return a move for the view, or NO_MOVE if the expert can imagine no way to win. */
int expert_choose(Expert *expert, const uint8_t *view, bool gaps_take_any) {
    uint8_t unseen[DECK_SIZE];
    drop_wrong_shuffles(expert, view);
    /* A single unseen card has only one place to be. */
    if (list_unseen(view, unseen) <= 1)
        return finishing_move(expert, lay_out(view, gaps_take_any, unseen));
    draw_shuffles(expert, view, gaps_take_any, NODES);
    if (!expert->count) draw_shuffles(expert, view, gaps_take_any, LAST_HOPE_NODES);
    return expert->count ? best_move(expert) : NO_MOVE;
}
