/* Solves the Somerset boards on standard input, each ended by a zero byte, with Freecell Solver's library.
   Prints 1 for each that it wins and 0 for each other, then the seconds of processor time that it took. */
#include <freecell-solver/fcs_cl.h>
#include <freecell-solver/fcs_user.h>
#include <stdio.h>
#include <time.h>

int main(int argc, const char *argv[]) {
  void *instance = freecell_solver_user_alloc();
  const char *own_options[] = {NULL};
  char *complaint = NULL;
  int stopped_at;
  if (freecell_solver_user_cmd_line_parse_args(instance, argc, argv, 1, own_options, NULL, NULL, &complaint,
                                               &stopped_at) != FCS_CMD_LINE_OK) {
    fprintf(stderr, "Freecell Solver refused the option %s\n", argv[stopped_at]);
    return 1;
  }
  char *board = NULL;
  size_t capacity = 0;
  clock_t spent = 0;
  while (getdelim(&board, &capacity, '\0', stdin) > 0) {
    spent -= clock();
    int won = freecell_solver_user_solve_board(instance, board) == FCS_STATE_WAS_SOLVED;
    freecell_solver_user_recycle(instance);
    spent += clock();
    printf("%d", won);
  }
  printf("\n%f\n", (double)spent / CLOCKS_PER_SEC);
}
