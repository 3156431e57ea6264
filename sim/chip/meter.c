/* Counts the instructions that the Unicorn emulator runs, and estimates their Cortex-M4 cycles.
 *
 * Unicorn calls on_block before each block, which is a straight run of instructions, and
 * on_flash_read for each read of data from flash. This is in C only because a Python callback for
 * each block would be a hundred times slower. */
#include <stdbool.h>
#include <stdint.h>

#define FLASH_SIZE 0x80000
/* An instruction can start at any halfword of the flash. */
#define HALFWORDS (FLASH_SIZE / 2)
/* These bits of the status register are set among the conditional instructions that follow an
 * IT (if-then) instruction. */
#define IT_BITS 0x0600FC00u

/* The flash cache, the CMCC, holds 4 KB. */
#define CACHE_SETS 64
#define CACHE_WAYS 4
#define LINE_BYTES 16
/* A miss fetches a line from flash, which has five wait states. */
#define MISS_CYCLES 6

/* These recognise a Thumb instruction by its first halfword. A wide one has two halfwords. */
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
/* These masks pick out the list of registers, a bit for each. */
#define PUSH_LIST 0x1FF
#define MULTIPLE_LIST 0xFF
/* These tell from a wide instruction's second halfword whether it loads the program counter. */
#define PC 15
#define LISTS_PC(b) ((b) >> PC)
#define LOADS_PC(b) ((b) >> 12 == PC)

/* This is a block's size in bytes, its instructions and their cycles. meter.Block mirrors it. */
typedef struct {
    uint16_t size, count, cycles;
} block_t;

/* This is the whole state of the meter. meter.Meter mirrors it. */
typedef struct {
    /* `now` is the cycles since power-on, and the run stops once it reaches `deadline`. The other
     * two count instructions and cache misses since power-on. */
    uint64_t now, deadline, instructions, misses;
    /* These are Unicorn's uc_emu_stop, uc_reg_read and uc_reg_write. */
    int (*stop)(void *);
    int (*read_register)(void *, int, void *);
    int (*write_register)(void *, int, void *);
    const uint8_t *flash;
    /* Each block is measured once, and kept here by the halfword at which it starts. */
    block_t *blocks;
    /* These are Unicorn's numbers for the interrupt mask and the status register. */
    int primask, epsr;
    /* This is the address after the last block. A block that starts elsewhere follows a branch. */
    uint32_t fallthrough;
    /* These are the lines in each set of the cache, and a counter that picks the next to go. */
    uint32_t tags[CACHE_SETS][CACHE_WAYS];
    uint8_t victim[CACHE_SETS];
    /* These are the cycles spent at each halfword of the code. */
    uint64_t profile[HALFWORDS];
} meter_t;

/* Return the cycles of the instruction that has these halfwords. Only a wide one has a second.
 *
 * The timings are the Technical Reference Manual's. A load after a load is pipelined, so
 * `was_load` carries that fact from one call to the next. A store is buffered, and a division
 * (2 to 12 cycles) is taken as 5. The caller adds the cost of a taken branch. */
static int cycles_of(unsigned first, unsigned second, bool *was_load) {
    int load_cycles = *was_load ? 1 : 2;
    *was_load = IS_WIDE(first) ? IS_WIDE_LOAD(first) : IS_LOAD_OR_STORE(first) && IS_LOAD(first);
    if (!IS_WIDE(first)) {
        if (*was_load) return load_cycles;
        if (IS_PUSH_OR_POP(first))
            return 1 + __builtin_popcount(first & PUSH_LIST) + IS_POP_PC(first);
        if (IS_MULTIPLE(first)) return 1 + __builtin_popcount(first & MULTIPLE_LIST);
        return IS_BX_OR_BLX(first) ? 2 : 1;
    }
    if (*was_load) return load_cycles + LOADS_PC(second);
    if (IS_WIDE_MULTIPLE(first)) return 1 + __builtin_popcount(second) + LISTS_PC(second);
    if (IS_DUAL_OR_TABLE(first)) return 3;
    if (IS_DIVIDE(first)) return 5;
    if (IS_FLOAT_DIVIDE(first)) return 14;
    return IS_FLOAT_TRANSFER(first) ? 2 : 1;
}

static void measure_block(block_t *block, const uint16_t *code, uint32_t size) {
    bool was_load = false;
    *block = (block_t){.size = size};
    for (unsigned i = 0; i < size / 2; i += 1 + IS_WIDE(code[i])) {
        block->count++;
        block->cycles += cycles_of(code[i], code[i + 1], &was_load);
    }
}

/* Bring a line into the cache, unless it is there, and return the cycles that this took. */
static inline int fetch_line(meter_t *meter, uint32_t line) {
    uint32_t *ways = meter->tags[line % CACHE_SETS];
    if ((ways[0] == line) | (ways[1] == line) | (ways[2] == line) | (ways[3] == line)) return 0;
    ways[meter->victim[line % CACHE_SETS]++ % CACHE_WAYS] = line;
    meter->misses++;
    return MISS_CYCLES;
}

static bool can_be_interrupted(void *uc, meter_t *meter) {
    uint32_t masked = 0, status = 0;
    meter->read_register(uc, meter->primask, &masked);
    meter->read_register(uc, meter->epsr, &status);
    return !masked && !(status & IT_BITS);
}

/* Add a block's cost to the clock, or stop before the block if the deadline has come. */
void on_block(void *uc, uint64_t address, uint32_t size, meter_t *meter) {
    if (meter->now >= meter->deadline && can_be_interrupted(uc, meter)) {
        meter->stop(uc);
        return;
    }
    if (address >= FLASH_SIZE || !size) return;
    const uint16_t *code = (const uint16_t *)(meter->flash + address);
    block_t *block = &meter->blocks[address / 2];
    if (block->size != size) measure_block(block, code, size);
    unsigned cycles = block->cycles;
    /* A taken branch refills the pipeline. That takes one cycle more if it leads to a wide
     * instruction that lies across two words. */
    if (address != meter->fallthrough) cycles += 1 + (address % 4 && IS_WIDE(code[0]));
    meter->fallthrough = address + size;
    for (uint32_t line = address / LINE_BYTES; line <= (address + size - 1) / LINE_BYTES; line++)
        cycles += fetch_line(meter, line);
    meter->instructions += block->count;
    meter->now += cycles;
    meter->profile[address / 2] += cycles;
}

/* Add the cost of reading a constant from flash, which shares the cache with the code. */
void on_flash_read(void *uc, int type, uint64_t address, int size, int64_t value,
                   meter_t *meter) {
    /* Before this hook Unicorn stores the IT state, and afterwards leaves it to spoil the next
     * block. Within a block it should be clear. */
    uint32_t status = 0;
    meter->read_register(uc, meter->epsr, &status);
    if (status & IT_BITS) {
        status &= ~IT_BITS;
        meter->write_register(uc, meter->epsr, &status);
    }
    int cycles = fetch_line(meter, address / LINE_BYTES);
    meter->now += cycles;
    /* The profile charges these cycles to the last halfword of the current block. */
    meter->profile[(meter->fallthrough - 2) / 2 % HALFWORDS] += cycles;
}
