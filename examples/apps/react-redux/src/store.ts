import type { GameDetail } from '@patience/board/element';
import { historyOf, type Move } from '@patience/engine';
import { readGame } from '@patience/replay';
import { configureStore, createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';

/** A record is a whole game as text, so the state can be stored, logged and stepped through like any other. */
export interface State {
  record: string;
  bookmark?: string;
  dealsWon: number[];
}

const initialState: State = { record: '[Game "somerset"] [Deal "2"]', dealsWon: [] };

const slice = createSlice({
  name: 'patience',
  initialState,
  reducers: {
    changed(state, { payload: { record, status, deal } }: PayloadAction<GameDetail>) {
      state.record = record;
      if (status === 'won' && deal && !state.dealsWon.includes(deal)) state.dealsWon.push(deal);
    },
    bookmarked(state) {
      state.bookmark = state.record;
    },
    returnedToBookmark(state) {
      state.record = state.bookmark ?? state.record;
    },
  },
});

export const { changed, bookmarked, returnedToBookmark } = slice.actions;

export const store = configureStore({ reducer: slice.reducer });

/** The moves that lead to the position on the table. */
export const selectMoves = createSelector([(state: State) => state.record], (record): Move[] =>
  historyOf(readGame(record)).flatMap(({ move }) => move ?? []),
);
