% The question `check --gold`: does the grammar derive these heads and labels? Anchors and the
% kinds of the arcs are free.
%
% Each word gets a copy of its types that can draw only the annotated arcs, and the core runs on
% those: the state (S, I, P, T) is T for the I-th word with the potential P, and the head (S, I, C)
% is C for that word.
%
% Reads    word(S, I, W)         the I-th word of S is W
%          gold(S, H, D, L)      word D has the head H and the label L; the root has 0 and 0
%          plain(C, L)           the name C is no anchor, and has the label L
%          given_entry/3, given_takes/4, …    the grammar, as cdg.lp and its layers would read it
% Derives  unpaired(S)           where rule D draws an arc that is not annotated

#defined plain/2. #defined given_takes/4. #defined given_iterates/4. #defined given_omits/2.

% The X-th valency of P is one end of an arc labelled L, whose other end lies on that side.
role(1, governor; -1, dependent).
towards(1, right; -1, left).
end(P, X, Role, Side, L) :- valency(P, X, K, Turn), polarity(K, _, Sign), role(Sign * Turn, Role),
                            towards(Turn, Side), arc_label(K, L).
governed(P) :- end(P, _, dependent, _, _).
overgoverned(P) :- end(P, X, dependent, _, _), end(P, Y, dependent, _, _), X < Y.

link(S, H, right, D, L) :- gold(S, H, D, L), 0 < H < D.
link(S, H, left, D, L) :- gold(S, H, D, L), D < H.
has_end(S, H, governor, Side, L) :- link(S, H, Side, _, L).
has_end(S, D, dependent, left, L) :- link(S, _, right, D, L).
has_end(S, D, dependent, right, L) :- link(S, _, left, D, L).

token(S, I, (S, I)) :- word(S, I, _).
entry((S, I), P, (S, I, P, T)) :- word(S, I, W), given_entry(W, P, T), not overgoverned(P),
                                  has_end(S, I, Role, Side, L) : end(P, _, Role, Side, L).

% A word takes its own dependents, and any anchor if rule D may give some word its head.
may_take(S, H, Side, C, (S, D, C)) :- link(S, H, Side, D, L), plain(C, L).
has_far_head(S) :- entry((S, _), P, _), governed(P).
anchor(T, l, Side, C, U) :- given_takes(T, Side, C, U), not plain(C, _).
anchor(T, i, Side, C, U) :- given_iterates(T, Side, C, U), not plain(C, _).

at(S, H, P, T) :- entry(_, _, (S, H, P, T)).
at(S, H, P, U) :- move(S, H, P, _, _, _, _, U).
at(S, H, P, U) :- at(S, H, P, T), given_omits(T, U).
offer(S, H, P, T, Side, C, Own) :- at(S, H, P, T), may_take(S, H, Side, C, Own).
move(S, H, P, T, l, Side, Own, U) :- offer(S, H, P, T, Side, C, Own), given_takes(T, Side, C, U).
move(S, H, P, T, i, Side, Own, U) :- offer(S, H, P, T, Side, C, Own), given_iterates(T, Side, C, U).
move(S, H, P, T, Rule, Side, C, U) :- at(S, H, P, T), has_far_head(S), anchor(T, Rule, Side, C, U).

takes((S, H, P, T), Side, C, (S, H, P, U)) :- move(S, H, P, T, l, Side, C, U).
iterates((S, H, P, T), Side, C, (S, H, P, U)) :- move(S, H, P, T, i, Side, C, U).
omits((S, H, P, T), (S, H, P, U)) :- at(S, H, P, T), given_omits(T, U).

% A word has one head: by rule D, and then its phrase draws no arc, or else by its phrase.
ends_as(S, D, P, T, C) :- at(S, D, P, T), given_head(T, C).
head((S, D, P, T), C) :- ends_as(S, D, P, T, C), governed(P), not plain(C, _).
head((S, D, P, T), (S, D, C)) :- ends_as(S, D, P, T, C), not governed(P), plain(C, L),
                                 gold(S, _, D, L).
head((S, D, P, T), C) :- ends_as(S, D, P, T, C), not governed(P), start(_, C), gold(S, 0, D, 0).

unpaired(S) :- pair(S, H, D, L), not gold(S, H, D, L).
