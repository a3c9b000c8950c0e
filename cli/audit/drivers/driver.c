// Calls a C solution; languages.hpp describes the protocol. It includes no header, so that the
// solution may use any name. The linker's --wrap=main leaves the solution's own main uncalled.

long audit_read(int, void*, unsigned long) __asm__("read");
int audit_print(int, const char*, ...) __asm__("dprintf");
void audit_exit(int) __asm__("_exit");

typedef long long audit_integer;
enum { audit_max_side = 30 };
static int audit_rows, audit_columns, audit_widths[audit_max_side];
static char audit_cells[2 * audit_max_side * audit_max_side];
static void* audit_blocks[2 * audit_max_side + 2];
static int audit_block_count;

__attribute__((no_sanitize("address", "undefined"))) static int audit_byte(void) {
  static char buffer[1 << 16];
  static long at, size;
  if (at == size && (at = 0, size = audit_read(4, buffer, sizeof buffer)) <= 0) {
    audit_exit(0);
  }
  return buffer[at++];
}

static int audit_number(void) {
  int number = 0;
  for (int byte; (byte = audit_byte()) != ' ';) {
    number = 10 * number + byte - '0';
  }
  return number;
}

// Each block is exactly as large as a judge's, so that the sanitizer sees a step past its end.
static void* audit_block(unsigned long count, unsigned long size) {
  return audit_blocks[audit_block_count++] = __builtin_calloc(count, size);
}

static void audit_set_widths(void) {
  for (int row = 0; row < audit_rows; ++row) {
    audit_widths[row] = audit_columns;
  }
}

static void audit_free_blocks(void) {
  while (audit_block_count > 0) {
    __builtin_free(audit_blocks[--audit_block_count]);
  }
}

__attribute__((no_sanitize("address", "undefined"))) static void audit_next_question(void) {
  audit_free_blocks();
  audit_rows = audit_number();
  audit_columns = audit_number();
  for (int at = 0, byte; (byte = audit_byte()) != '\n';) {
    audit_cells[at++] = byte - '0';
  }
  audit_set_widths();
}

#define AUDIT_FILL(place, board)                                                  \
  for (int audit_row = 0; audit_row < audit_rows; ++audit_row)                    \
    for (int audit_column = 0; audit_column < audit_columns; ++audit_column)      \
      place = audit_cells[((board) * audit_rows + audit_row) * audit_columns + audit_column];

#define AUDIT_ROWS(Cell, board)                                                   \
  ({                                                                              \
    Cell** audit_grid = audit_block(audit_rows, sizeof(Cell*));                   \
    for (int audit_row = 0; audit_row < audit_rows; ++audit_row)                  \
      audit_grid[audit_row] = audit_block(audit_columns, sizeof(Cell));           \
    AUDIT_FILL(audit_grid[audit_row][audit_column], board)                        \
    (void*)audit_grid;                                                            \
  })

#define AUDIT_ARRAY(Cell, board, width)                                           \
  ({                                                                              \
    if (__builtin_constant_p(width) && (width) < audit_max_side) {                \
      audit_print(3, "refuse its arrays have fewer than 30 columns, and the "     \
                     "boards have up to 30\n");                                   \
      audit_exit(0);                                                              \
    }                                                                             \
    Cell* audit_grid = audit_block(audit_rows * (width), sizeof(Cell));           \
    AUDIT_FILL(audit_grid[audit_row * (width) + audit_column], board)             \
    (void*)audit_grid;                                                            \
  })

// Without a `return`, the answer would be whatever a register happens to hold.
#define AUDIT_NOTHING(call) ({ call; audit_print(3, "void\n"); continue; 0; })

// The prover calls the solution through this, and takes -2 for what is no whole number.
static audit_integer audit_answer(void);
__attribute__((visibility("default"))) audit_integer chessboard_audit_entry(
    unsigned long rows, unsigned long columns, const char* cells) {
  audit_rows = rows;
  audit_columns = columns;
  __builtin_memcpy(audit_cells, cells, rows * columns);
  audit_set_widths();
  const audit_integer answer = audit_answer();
  audit_free_blocks();
  return answer;
}

#define AUDIT_LIBRARY "judge.h"
#include "solution.c"

static audit_integer audit_answer(void) {
  do {
    const __auto_type audit_given = AUDIT_CALL;
    const audit_integer audit_whole = audit_given;
    if (audit_whole == audit_given && (audit_whole > 0) == (audit_given > 0)) {
      return audit_whole;
    }
  } while (0);
  return -2;
}

void __wrap_main(void) {
  audit_print(3, "ready\n");
  for (;;) {
    audit_next_question();
    audit_print(3, "%.17g\n", (double)AUDIT_CALL);
  }
}
