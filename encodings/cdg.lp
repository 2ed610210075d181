% Categorial dependency grammars: the projective rules L, Lε, I and Ω.
%
% By the independence of projections, a sentence is accepted if its types reduce to the start type
% without their potentials, and the potentials are well bracketed. A valency layer sees to the
% second half and derives accepted(S): cdg_guessed.lp or cdg_counted.lp.
%
% A state T stands for a set of types, or for what is left of them. Each type is spent from the
% outside in, its right arguments first. The layer says what a position is. The head ε is 0.
%
% Reads    sentence(S, G, N)     sentence S has N tokens and is put to grammar G
%          start(G, C)           [C] is the start type
%          takes(T, Side, C, U)  rule L turns T into U with a [C] on that side
%          iterates(T, Side, C, U)    rule I does
%          omits(T, U)           rule Ω turns T into U
%          head(T, C)            T holds the type [C], with no argument left
%   and from the layer
%          assigned(S, T, I, J)  the word from I to J has the types T
%          margin(S, Side, I)    the sentence has its left or right end at I
% Derives  type(S, T, I, J)      the words from I to J reduce to T
%          complete(S, C, I, J)  they reduce to [C]
%          reduced(S)            the whole sentence reduces to the start type

#defined takes/4. #defined iterates/4. #defined omits/2. #defined head/2. #defined confined/2.

type(S, T, I, J) :- assigned(S, T, I, J).

% L:  [C] [C\β] ⊢ [β]   and   [β/C] [C] ⊢ [β]
joins(T, Side, C, U) :- takes(T, Side, C, U).

% I:  [C] [C*\β] ⊢ [C*\β]   and   [β/C*] [C] ⊢ [β/C*]
joins(T, Side, C, U) :- iterates(T, Side, C, U).

% Lε:  [] [β] ⊢ [β]   and   [β] [] ⊢ [β]
% An empty phrase may join either neighbour at any time, all with the same result. Here it joins
% the type that reaches across it for an argument, or else the margin.
joins(T, Side, 0, gap(T, Side)) :- head(_, 0), takes(T, Side, _, _).
joins(T, Side, 0, gap(T, Side)) :- head(_, 0), iterates(T, Side, _, _).
joins(gap(T, Side), Side, C, U) :- joins(T, Side, 0, gap(T, Side)), joins(T, Side, C, U).
margin(S, left, J) :- margin(S, left, I), complete(S, 0, I, J).
margin(S, right, I) :- margin(S, right, J), complete(S, 0, I, J).

% Each of the three joins a type with the complete phrase beside it.
type(S, U, I, K) :- complete(S, C, I, J), joins(T, left, C, U), type(S, T, J, K).
type(S, U, I, K) :- type(S, T, I, J), joins(T, right, C, U), complete(S, C, J, K).

% Ω:  [C*\β] ⊢ [β]   and   [β/C*] ⊢ [β]
type(S, U, I, J) :- type(S, T, I, J), omits(T, U).

% Where cdg_filter.lp is loaded, it sees to the heads that are confined to one end of a sentence.
complete(S, C, I, J) :- type(S, T, I, J), head(T, C), not confined(C, _).

whole(S, C, I, J) :- sentence(S, G, _), start(G, C), complete(S, C, I, J),
                     margin(S, left, I), margin(S, right, J).
reduced(S) :- whole(S, _, _, _).
