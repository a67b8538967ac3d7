export const HELP: string = `Moves
  7h          send 7H to its best place     7h 3, 7h f   to column 3, or home
  5, w        from column 5, or the waste   5 3, w 3     from there to column 3
  d, draw     turn a stock card             f, finish    send the last cards up
Second thoughts
  u, undo     take a move back              r, redo      make it again
  h, hint     from the visible cards        m, moves     list the legal moves
  back        to the last winnable place    restart      to the deal
The game
  n, new [N]  another deal                  auto         safe autoplay on or off
  save [FILE] as a record; .jsonl, a log    link         an address to share
  note TEXT   comment on the last move      rules        how to play
  resign      give up                       q, quit      --resume comes back`;
