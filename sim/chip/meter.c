/* Counts instructions and estimates Cortex-M4 cycles, once per translated block.
 * It is in C only because a Python callback per block would be a hundred times slower. */
#include <stdbool.h>
#include <stdint.h>

#define FLASH_SIZE 0x80000
#define PLACES (FLASH_SIZE / 2) /* where an instruction can start */
#define IT_BITS 0x0600FC00u     /* of the status register: set inside an IT block */

/* The flash cache, the CMCC, holds 4 KB. */
#define SETS 64
#define WAYS 4
#define LINE 16
#define MISS_CYCLES 6 /* a line from flash, at five wait states */

/* Thumb encodings, by an instruction's first halfword. */
#define IS_WIDE(a) ((a) >= 0xE800)
#define IS_LOAD_OR_STORE(a) ((a) >= 0x4800 && (a) < 0xA000)
#define IS_LOAD(a) (((a) & 0xF000) == 0x5000 ? (a) >= 0x5600 : ((a) & 0x0800) != 0)
#define IS_PUSH_OR_POP(a) (((a) & 0xF600) == 0xB400)
#define IS_POP_PC(a) ((a) >> 8 == 0xBD)
#define IS_MULTIPLE(a) (((a) & 0xF000) == 0xC000)
#define IS_BX_OR_BLX(a) ((a) >> 8 == 0x47)
#define IS_WIDE_MULTIPLE(a) (((a) & 0xFE40) == 0xE800)
#define IS_DUAL_OR_TABLE(a) (((a) & 0xFE40) == 0xE840)
#define IS_WIDE_LOAD(a) (((a) & 0xFE10) == 0xF810)
#define IS_DIVIDE(a) (((a) & 0xFFD0) == 0xFB90)
#define IS_FLOAT_DIVIDE(a) (((a) & 0xFFB0) == 0xEE80)
#define IS_FLOAT_TRANSFER(a) (((a) & 0xFE00) == 0xEC00)
#define PUSH_LIST 0x1FF
#define MULTIPLE_LIST 0xFF
/* And by a wide one's second. */
#define PC 15
#define LISTS_PC(b) ((b) >> PC)
#define LOADS_PC(b) ((b) >> 12 == PC)

typedef struct { /* mirrored by meter.Block */
    uint16_t size, count, cycles;
} block_t;

typedef struct { /* mirrored by meter.Meter */
    uint64_t now, deadline, instructions, misses;
    int (*stop)(void *);
    int (*read_register)(void *, int, void *);
    int (*write_register)(void *, int, void *);
    const uint8_t *flash;
    block_t *blocks;
    int primask, epsr; /* Unicorn's numbers for those registers */
    uint32_t fallthrough;
    uint32_t tags[SETS][WAYS];
    uint8_t victim[SETS];
    uint64_t profile[PLACES];
} meter_t;

/* The Technical Reference Manual's timings. A load after a load is pipelined; a store is
 * buffered; a division (2 to 12) is taken as 5. The caller adds the cost of a taken branch. */
static int cycles_of(unsigned a, unsigned b, bool *loaded) {
    int load = *loaded ? 1 : 2;
    *loaded = IS_WIDE(a) ? IS_WIDE_LOAD(a) : IS_LOAD_OR_STORE(a) && IS_LOAD(a);
    if (!IS_WIDE(a)) {
        if (*loaded) return load;
        if (IS_PUSH_OR_POP(a)) return 1 + __builtin_popcount(a & PUSH_LIST) + IS_POP_PC(a);
        if (IS_MULTIPLE(a)) return 1 + __builtin_popcount(a & MULTIPLE_LIST);
        return IS_BX_OR_BLX(a) ? 2 : 1;
    }
    if (*loaded) return load + LOADS_PC(b);
    if (IS_WIDE_MULTIPLE(a)) return 1 + __builtin_popcount(b) + LISTS_PC(b);
    if (IS_DUAL_OR_TABLE(a)) return 3;
    if (IS_DIVIDE(a)) return 5;
    if (IS_FLOAT_DIVIDE(a)) return 14;
    return IS_FLOAT_TRANSFER(a) ? 2 : 1;
}

static void weigh(block_t *block, const uint16_t *code, uint32_t size) {
    bool loaded = false;
    *block = (block_t){.size = size};
    for (unsigned i = 0; i < size / 2; i += 1 + IS_WIDE(code[i])) {
        block->count++;
        block->cycles += cycles_of(code[i], code[i + 1], &loaded);
    }
}

/* Brings a line into the cache, and returns the cycles that took. */
static inline int touch(meter_t *m, uint32_t line) {
    uint32_t *ways = m->tags[line % SETS];
    if ((ways[0] == line) | (ways[1] == line) | (ways[2] == line) | (ways[3] == line)) return 0;
    ways[m->victim[line % SETS]++ % WAYS] = line;
    m->misses++;
    return MISS_CYCLES;
}

static bool can_be_interrupted(void *uc, meter_t *m) {
    uint32_t masked = 0, status = 0;
    m->read_register(uc, m->primask, &masked);
    m->read_register(uc, m->epsr, &status);
    return !masked && !(status & IT_BITS);
}

void on_block(void *uc, uint64_t address, uint32_t size, meter_t *m) {
    if (m->now >= m->deadline && can_be_interrupted(uc, m)) {
        m->stop(uc);
        return;
    }
    if (address >= FLASH_SIZE || !size) return;
    const uint16_t *code = (const uint16_t *)(m->flash + address);
    block_t *block = &m->blocks[address / 2];
    if (block->size != size) weigh(block, code, size);
    unsigned cycles = block->cycles;
    /* A taken branch refills the pipeline: slower, if to a wide instruction across two words. */
    if (address != m->fallthrough) cycles += 1 + (address % 4 && IS_WIDE(code[0]));
    m->fallthrough = address + size;
    for (uint32_t line = address / LINE; line <= (address + size - 1) / LINE; line++)
        cycles += touch(m, line);
    m->instructions += block->count;
    m->now += cycles;
    m->profile[address / 2] += cycles;
}

/* Constants in flash share the cache with the code. */
void on_flash_read(void *uc, int type, uint64_t address, int size, int64_t value, meter_t *m) {
    /* Before this hook Unicorn stores the IT state, and afterwards leaves it to spoil the next
     * block. Within a block it should be clear. */
    uint32_t status = 0;
    m->read_register(uc, m->epsr, &status);
    if (status & IT_BITS) {
        status &= ~IT_BITS;
        m->write_register(uc, m->epsr, &status);
    }
    int cycles = touch(m, address / LINE);
    m->now += cycles;
    m->profile[(m->fallthrough - 2) / 2 % PLACES] += cycles;
}
