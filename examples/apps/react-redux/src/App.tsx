import '@patience/board/element';
import type { BoardEvents, PatienceBoardElement } from '@patience/board/element';
import { useEffect, useRef, type ReactElement } from 'react';
import { useDispatch, useSelector } from 'react-redux';
import { bookmarked, changed, returnedToBookmark, selectMoves, type State } from './store.js';

export function App(): ReactElement {
  const dispatch = useDispatch();
  const record = useSelector((state: State) => state.record);
  const hasBookmark = useSelector((state: State) => state.bookmark !== undefined);
  const wins = useSelector((state: State) => state.dealsWon.length);
  const moves = useSelector(selectMoves);
  const board = useRef<PatienceBoardElement>(null);

  // A listener in the JSX would be lost on a page that React hydrates.
  useEffect(() => {
    const element = board.current;
    const keep = (event: BoardEvents['patience-change']): unknown => dispatch(changed(event.detail));
    element?.addEventListener('patience-change', keep);
    return () => element?.removeEventListener('patience-change', keep);
  }, [dispatch]);

  async function playHint(): Promise<void> {
    const hint = await board.current?.hint();
    if (hint?.move) board.current?.move(hint.move);
  }

  return (
    <>
      <h1>Somerset in React</h1>
      <patience-board ref={board} play winnable record={record} />
      <p>
        <button onClick={playHint}>Move for me</button>
        <button onClick={() => dispatch(bookmarked())}>Bookmark</button>
        <button onClick={() => dispatch(returnedToBookmark())} disabled={!hasBookmark}>
          Back to the bookmark
        </button>
      </p>
      <p>Deals won: {wins}</p>
      <p>Moves: {moves.join(' ') || 'none'}</p>
    </>
  );
}
