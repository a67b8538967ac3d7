/* freecell-solver SECONDS POSITIONS OPTION...
   Solves the boards on standard input, each ended by a zero byte, with Freecell Solver's library and its own options.
   Prints each one's verdict on a line, and last the seconds of processor time that the whole process took. */
#include <freecell-solver/fcs_cl.h>
#include <freecell-solver/fcs_user.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* The library has no time limit, so the search is suspended after this many positions to look at the clock. */
#define SLICE 100000

static double seconds_used(void) { return (double)clock() / CLOCKS_PER_SEC; }

static const char *verdict_on(void *solver, const char *board, double seconds, double positions) {
  const double deadline = seconds_used() + seconds;
  long limit = positions < SLICE ? positions : SLICE;
  freecell_solver_user_limit_iterations_long(solver, limit);
  int state = freecell_solver_user_solve_board(solver, board);
  while (state == FCS_STATE_SUSPEND_PROCESS && limit < positions && seconds_used() < deadline) {
    freecell_solver_user_limit_iterations_long(solver, limit += SLICE);
    state = freecell_solver_user_resume_solution(solver);
  }
  if (state == FCS_STATE_INVALID_STATE) {
    fprintf(stderr, "Freecell Solver refused this board:\n%s", board);
    exit(1);
  }
  freecell_solver_user_recycle(solver);
  return state == FCS_STATE_WAS_SOLVED ? "winnable" : state == FCS_STATE_IS_NOT_SOLVEABLE ? "unwinnable" : "unknown";
}

int main(int argc, const char *argv[]) {
  void *solver = freecell_solver_user_alloc();
  const char *own_options[] = {NULL};
  char *complaint = NULL;
  int stopped_at;
  if (freecell_solver_user_cmd_line_parse_args(solver, argc, argv, 3, own_options, NULL, NULL, &complaint,
                                               &stopped_at) != FCS_CMD_LINE_OK) {
    fprintf(stderr, "Freecell Solver refused the option %s\n", argv[stopped_at]);
    return 1;
  }
  char *board = NULL;
  size_t capacity = 0;
  while (getdelim(&board, &capacity, '\0', stdin) > 0) puts(verdict_on(solver, board, atof(argv[1]), atof(argv[2])));
  printf("%f\n", seconds_used());
}
