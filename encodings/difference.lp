% The questions `included` and `equivalent`: is there a sentence that one grammar has and the other
% lacks? The lengths are asked in order, so all shorter sentences are known to be none.
%
% Reads    suspect(S, T)         look for a sentence that is accepted as S and not as T
%          cleared(S, T)         each shorter, non-empty sentence of S is one of T; given only if
%                                both charts show which spans are sentences

#defined cleared/2. #defined phrase/4. #defined has/4. #defined complete/4.

different :- suspect(S, T), accepted(S), not accepted(T).
:- not different.

% What shorter lengths proved holds of every shorter span.
sentential(S, I, J) :- cleared(_, _), sentence(S, G, _), start(G, A), phrase(S, A, I, J).
sentential(S, I, J) :- cleared(_, _), sentence(S, G, _), start(G, F), has(S, F, I, J).
sentential(S, I, J) :- cleared(_, _), sentence(S, G, _), start(G, C), complete(S, C, I, J).
:- cleared(S, T), sentential(S, I, J), not sentential(T, I, J), sentence(S, _, N), 0 < J-I < N.
