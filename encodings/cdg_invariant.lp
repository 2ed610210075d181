% A layer on cdg_guessed.lp: a valency name has as many governors as dependents, on whichever
% side they stand. Adding this up refutes at once what search would refute in exponential time.
%
% Reads    polarity(K, Name, Sign)   a bracket K is opened by the governor (1) or the dependent (-1)
% Derives  excess(S, Name, N)        any types leave N governors too many, or -N dependents

#defined polarity/3.

% How many more governors than dependents a potential has, and the least and most of a word.
concerns(W, Name) :- entry(W, P, _), has_kind(P, K), polarity(K, Name, _).
surplus(W, Name, X) :- concerns(W, Name), entry(W, P, _),
                       X = #sum { Sign * Net, K : effect(P, K, _, Net), polarity(K, Name, Sign) }.
least(W, Name, X) :- concerns(W, Name), X = #min { Y : surplus(W, Name, Y) }.
most(W, Name, X) :- concerns(W, Name), X = #max { Y : surplus(W, Name, Y) }.

named(S, Name) :- token(S, _, W), concerns(W, Name).
excess(S, Name, N) :- named(S, Name), N = #sum { X, I : token(S, I, W), least(W, Name, X) }, N > 0.
excess(S, Name, N) :- named(S, Name), N = #sum { X, I : token(S, I, W), most(W, Name, X) }, N < 0.

unpaired(S) :- excess(S, _, _).
