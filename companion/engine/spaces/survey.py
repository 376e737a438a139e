"""Where a token can get to on a board, and so whether a game on it can end. No dice are rolled."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from companion.engine.messages import Text, msg
from companion.engine.spaces.course import Course
from companion.engine.spaces.invented import Step, Steps
from companion.engine.spaces.space import END, UNKNOWN
from companion.engine.state import FACES

_WIN, _AWAY = Step("win"), Step("away")  # to anywhere at all


class Survey(NamedTuple):
    unreached: tuple[int, ...]  # the spaces that no token can land on
    warnings: tuple[Text, ...]  # why a game may never end


class _Turn(NamedTuple):
    """All that can come of landing on one space."""

    lands: set[int]
    rests: set[int]
    verbs: set[str]
    passes: bool  # it can be somebody else's turn next


@lru_cache(maxsize=8)
def survey(course: Course, board: tuple[str, ...], rules: Any = None) -> Survey:
    """Under the usual rules, if none are given. An unknown space may turn out to be anything."""
    ways = [_ways(course, rules, board, kind) for kind in board]
    landings: dict[int, _Turn] = {}
    turns: dict[int, list[_Turn]] = {}  # by where a token stands, for each face
    waiting = [0]
    while waiting:
        if (at := waiting.pop()) in turns:
            continue
        turns[at] = []
        for face in FACES:
            goal = course.destination(rules, len(board), at, face)
            if goal is not None and goal not in landings:
                landings[goal] = _land(course, rules, board, ways, goal)
            turns[at].append(_Turn(set(), {at}, set(), True) if goal is None else landings[goal])
            waiting += turns[at][-1].rests
    reached = {0}.union(*(turn.lands for turn in landings.values()))
    unreached = tuple(at for at in range(len(board)) if at not in reached)
    return Survey(unreached, tuple(_warnings(course, turns)))


def _ways(course: Course, rules: Any, board: Sequence[str], kind: str) -> Sequence[Steps]:
    if kind in (UNKNOWN, END):
        return [(_WIN,)] if kind == END else [(), (_AWAY,)]
    space = course.space(kind)
    if not space.invented or space.plays_as:
        return course.ways(rules, board, space.plays_as)
    lists, faces = space.invented.lists, space.invented.faces
    return [*lists, ()] if 0 < sum(map(len, faces)) < len(FACES) else lists


def _land(
    course: Course, rules: Any, board: Sequence[str], ways: Sequence[Sequence[Steps]], first: int
) -> _Turn:
    lands, rests, passes = set(), set(), False
    verbs: set[str] = set()
    seen = set()
    waiting = [(first, frozenset[int](), frozenset[str]())]
    while waiting:
        at, acted, done = waiting.pop()
        lands.add(at)
        if at not in acted and (at, done) in seen:
            continue
        seen.add((at, done))
        once = not course.plays_as(board[at])
        for steps in [()] if at in acted else ways[at]:
            verbs.update(step.verb for step in steps)
            now = done | {step.verb for step in steps if step.verb in ("again", "miss")}
            last = steps[-1] if steps else Step("")
            if (goal := course.goal(rules, len(board), at, last)) is not None:
                waiting.append((goal, acted | {at} if once else acted, now))
                continue
            stays = last.verb not in ("out", _WIN.verb, _AWAY.verb)
            rests.update([at] * stays)
            passes |= now != {"again"} or not stays
    return _Turn(lands, rests, verbs, passes)


def _warnings(course: Course, turns: dict[int, list[_Turn]]) -> Iterator[Text]:
    def able(*verbs: str, passing: bool = False) -> set[int]:
        """Where a token can stand, and later come to one of these."""
        found = {
            at
            for at, each in turns.items()
            if any(turn.verbs.intersection(verbs) or (passing and turn.passes) for turn in each)
        }
        waiting = list(found)
        while waiting:
            waiting += (earlier := before[waiting.pop()] - found)
            found |= earlier
        return found

    before: dict[int, set[int]] = {at: set() for at in turns}
    for at, each in turns.items():
        for rest in set().union(*(turn.rests for turn in each)):
            before[rest].add(at)
    goals = (_AWAY.verb, *([_WIN.verb] if course.ends else ["attack", "out"]))
    if 0 not in able(*goals):
        yield course.hopeless
    elif stuck := turns.keys() - able(*goals, "out", "swap"):
        cause = msg("a token that stops on space {n} is trapped, so the game may never end")
        yield cause.given(n=min(stuck))
    if stuck := turns.keys() - able("attack", "swap", passing=True):
        yield msg("a player on space {n} gets another turn for ever", n=min(stuck))
