import type { Referee } from '@patience/session';
import { explainLoss, judgeMove, solve } from '@patience/solver';
import { RULINGS, quickRuling, withCardsShown } from '@patience/solver/puzzles';

export const referee: Referee = { RULINGS, quickRuling, withCardsShown, judgeMove, explainLoss, solve };
