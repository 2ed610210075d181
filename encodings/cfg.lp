% Context-free grammars: which spans does each symbol derive?
%
% The right-hand sides form an automaton, whose paths are the ways through the rules.
% Positions lie between tokens, from 0 to the length.
%
% Reads    sentence(S, G, N)     sentence S has N tokens and is put to grammar G
%          token(S, I, W)        its I-th token is the word W
%          start(G, A)           A is the start symbol
%          root(G, Q)            the rules begin in state Q
%          step(Q, X, R)         the symbol X leads from state Q to state R
%          skip(Q, R)            so does nothing at all: groups, ?, * and +
%          exit(Q, A)            a rule for A ends in state Q
%          within(W, X)          the word W lies in the range X
% Derives  phrase(S, X, I, J)    X derives the tokens from I to J
%          item(S, Q, I, J)      the tokens from I to J lead to state Q
%          accepted(S)

#defined root/2. #defined step/3. #defined skip/2. #defined exit/2. #defined within/2.
#defined token/3. #defined filtered/0.

% A word derives itself.
phrase(S, W, I-1, I) :- token(S, I, W).
phrase(S, X, I-1, I) :- token(S, I, W), within(W, X).

% A rule may begin anywhere, and goes on over the next phrase.
item(S, Q, I, I) :- sentence(S, G, N), root(G, Q), I = 0..N.
item(S, R, I, K) :- item(S, Q, I, J), live(Q, X, R), phrase(S, X, J, K).
item(S, R, I, J) :- item(S, Q, I, J), skip(Q, R).

% The steps from states in use. The grounder joins these first, where it would join step/3 last.
live(Q, X, R) :- item(_, Q, _, _), step(Q, X, R).

% A -> X1 … Xn. Where cfg_filter.lp is loaded, it picks the phrases to keep.
phrase(S, A, I, J) :- item(S, Q, I, J), exit(Q, A), not filtered.

accepted(S) :- sentence(S, G, N), start(G, A), phrase(S, A, 0, N).
