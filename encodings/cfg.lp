% Context-free grammars: which spans does each symbol derive?
%
% The grammar is in binary form: helper symbols stand for groups, repetitions and the first parts of
% long rules. Positions lie between tokens, from 0 to the length.
%
% Reads    sentence(S, G, N)     sentence S has N tokens and is put to grammar G
%          token(S, I, W)        its I-th token is the word W
%          start(G, A)           A is the start symbol
%          pair(Y, Z, X)         a rule X -> Y Z
%          unit(Y, X)            a rule X -> Y
%          epsilon(G, X)         a rule X -> ε
%          within(W, X)          the word W lies in the range X
% Derives  phrase(S, X, I, J)    X derives the tokens from I to J
%          accepted(S)

#defined pair/3. #defined unit/2. #defined epsilon/2. #defined within/2. #defined token/3.

% A word derives itself.
phrase(S, W, I-1, I) :- token(S, I, W).
phrase(S, X, I-1, I) :- token(S, I, W), within(W, X).

% X -> ε, X -> Y and X -> Y Z.
phrase(S, X, I, I) :- sentence(S, G, N), epsilon(G, X), I = 0..N.
phrase(S, X, I, J) :- phrase(S, Y, I, J), unit(Y, X).
phrase(S, X, I, K) :- phrase(S, Y, I, J), pair(Y, Z, X), phrase(S, Z, J, K).

accepted(S) :- sentence(S, G, N), start(G, A), phrase(S, A, 0, N).
