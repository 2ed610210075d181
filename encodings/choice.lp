% A layer under any core: the solver chooses the sentence.
%
% A letter stands for all the words that the grammars treat alike. Each grammar has the sentence
% under an id S of its own.
%
% Reads    candidate(I, L)       the I-th token may be the letter L
%          spelled(S, L, W)      the grammar of S numbers that letter W
% Derives  chosen(I, L)          the I-th token is L
%          token(S, I, W)

#defined candidate/2. #defined spelled/3. #defined step/3.

{ chosen(I, L) : candidate(I, L) } = 1 :- sentence(0, _, N), I = 1..N.
token(S, I, W) :- chosen(I, L), spelled(S, L, W).

% For cfg.lp: with no sentence given, every step is in use.
live(Q, X, R) :- step(Q, X, R).

#show chosen/2.
