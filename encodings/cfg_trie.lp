% A layer on cfg.lp for a batch: sentences that begin alike share the chart of their beginning.
%
% Positions are the nodes of a trie of the sentences, with 0 as the root. At most one path leads from
% a node to another, so a phrase still stands for one string, and the rules of cfg.lp combine it.
%
% Reads    edge(I, W, J)         the word W leads from node I to node J
%          end(S, J)             sentence S leads from the root to J
% Derives  phrase(trie, X, I, J) X derives the words from I to J
%          accepted(S)

#defined edge/3. #defined sentence/3.

phrase(trie, W, I, J) :- edge(I, W, J).
phrase(trie, X, I, J) :- edge(I, W, J), within(W, X).
phrase(trie, X, 0, 0) :- epsilon(_, X).
phrase(trie, X, J, J) :- epsilon(_, X), edge(I, W, J).

accepted(S) :- end(S, J), start(_, A), phrase(trie, A, 0, J).
