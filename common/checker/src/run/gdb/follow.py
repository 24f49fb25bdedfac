"""Follows some calls line by line, inside gdb. gdb.rs writes their list, and reads what we find.

The program runs at full speed up to each time that we set in its checker__alarm_time. See calls.c.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

import gdb
from values import NAME, NO_VALUE, NOT_CODE, Watched, bare, evaluate, expressions, is_character, is_node_pointer, worded

# We follow this many lines from the start of a call, and then pass over all but its last ticks.
FIRST_STEPS = 300
LAST_TICKS = 60
# A stack that has run out is not searched to its end.
MOST_FRAMES = 50

LOOP = re.compile(r"\b(for|while|do)\b")
# What follows these may not be evaluated, and so may be out of bounds.
MAYBE_SKIPPED = re.compile(r"&&|\|\||\?|\)\s*[\w{]")


def frames() -> Iterator[gdb.Frame]:
    frame: gdb.Frame | None = gdb.newest_frame()
    for _ in range(MOST_FRAMES):
        if frame is None:
            break
        yield frame
        frame = frame.older()


def caller_of(hook: str) -> gdb.Frame:
    outwards = frames()
    next(frame for frame in outwards if (frame.name() or "").startswith(hook))
    return next(outwards)


def scopes(block: gdb.Block | None) -> Iterator[gdb.Block]:
    """A block and those around it, of which the last is its function's."""
    while block is not None and not block.is_static:
        yield block
        block = block.superblock


class Visit:
    """One run of a line."""

    def __init__(self, line: int, is_after_a_gap: bool) -> None:
        self.line = line
        self.found: dict[str, Any] = {"line": line, "is_after_a_gap": is_after_a_gap}
        self.address = 0
        self.watched: dict[str, Watched] = {}
        self.changed: dict[str, Watched] = {}

    def notice_changes(self) -> None:
        self.changed.update({name: it for name, it in self.watched.items() if it.has_changed()})


class Step(gdb.Breakpoint):
    def __init__(self, call: Call, address: int, line: int) -> None:
        super().__init__(f"*{address}", internal=True)
        self.call = call
        self.address = address
        self.line = line

    def stop(self) -> bool:
        return self.call.step(self.line, self.address)


class Return(gdb.FinishBreakpoint):
    def __init__(self, call: Call, frame: gdb.Frame) -> None:
        super().__init__(frame, internal=True)
        self.call = call

    def stop(self) -> bool:
        if self.return_value is not None:
            self.call.found["returned"] = worded(self.return_value)
        return False


class Call:
    """A call that we follow, with any that it makes of the same function."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request
        self.code = {number: NOT_CODE.sub('""', line)
                     for number, line in enumerate(request["lines"], request["first_line"])}
        self.found: dict[str, Any] = {"arguments": [], "visits": []}
        # The addresses of its function's code, and its parameters, once it has begun.
        self.addresses = range(0)
        self.parameters: list[gdb.Symbol] = []
        self.breakpoints: list[Step] = []
        # Each local variable, by its name and its line.
        self.declarations: set[tuple[str, int]] = set()
        self.lines_run: set[int] = set()
        self.lines_passed_over: set[int] = set()
        self.steps_left = 0
        self.has_passed_steps = False
        self.has_ended = False
        # The visit that is under way in each of the calls, by their places in the program's log.
        self.visits: dict[int, Visit] = {}

    def begin(self) -> None:
        frame = caller_of("checker__enter")
        *_, function = scopes(frame.block())
        self.addresses = range(function.start, function.end)
        self.parameters = [symbol for symbol in function if symbol.is_argument]
        self.note_arguments(frame)
        starts = {entry.pc for entry in frame.find_sal().symtab.linetable()}
        last_line = opening_line = frame.find_sal().line
        for instruction in frame.architecture().disassemble(frame.pc(), function.end - 1)[1:]:
            address = instruction["addr"]
            # A loop may jump back into the middle of its own line, and then there is a tick.
            is_a_tick = "__sanitizer_cov_trace_pc" in instruction["asm"]
            if address not in starts and not is_a_tick:
                continue
            line = gdb.find_pc_line(address).line
            code = self.code.get(line, "")
            # The line of the opening brace has our own code, and seldom any of the student's.
            is_theirs = line in self.code and (line != opening_line or ";" in code)
            if is_theirs and (line != last_line or not self.breakpoints or is_a_tick and LOOP.search(code)):
                self.note_declarations(address)
                self.breakpoints.append(Step(self, address, line))
            last_line = line

    def note_declarations(self, address: int) -> None:
        for block in scopes(gdb.block_for_pc(address)):
            self.declarations.update((symbol.name, symbol.line) for symbol in block if symbol.is_variable)

    def follow_closely(self) -> None:
        self.steps_left = FIRST_STEPS

    def note_the_step(self) -> None:
        self.found["visits_before"] = len(self.found["visits"])
        self.follow_closely()

    def note_the_steps_end(self) -> None:
        self.found["visits_by_the_end"] = len(self.found["visits"])

    def finish(self) -> None:
        self.has_ended = True
        if self.request["returns"]:
            self.found["has_returned"] = True
            frame = caller_of("checker__leave")
            if visit := self.visits.get(int(frame.read_var("checker__call"))):
                self.end_visit(visit)
            if frame.older() is not None:
                Return(self, frame)
        else:
            self.note_the_last_line()

    def set_breakpoints(self) -> None:
        """While we pass over steps, we stop only once at each line."""
        for step in self.breakpoints:
            is_wanted = not self.has_ended and (self.steps_left > 0 or step.line not in self.lines_passed_over)
            if step.enabled != is_wanted:
                step.enabled = is_wanted

    def step(self, line: int, address: int) -> bool:
        """Returns whether the breakpoints must be set again."""
        self.lines_run.add(line)
        if self.steps_left == 0:
            self.lines_passed_over.add(line)
            self.has_passed_steps = True
            return True
        place = int(gdb.parse_and_eval("checker__call"))
        if self.visits and place > max(self.visits) and not self.has_passed_steps:
            self.found["is_recursive"] = True
            self.note_arguments(gdb.newest_frame())
        visit = self.visits.get(place)
        if visit and (visit.line != line or address <= visit.address):
            self.end_visit(visit)
            visit = None
        elif visit:
            visit.notice_changes()
        if self.steps_left == 1:
            self.steps_left = 0
            self.lines_passed_over.add(line)
            self.has_passed_steps = True
            self.visits.clear()
            return True
        self.steps_left -= 1
        if visit is None:
            visit = self.visits[place] = Visit(line, self.has_passed_steps)
            self.found["visits"].append(visit.found)
        self.has_passed_steps = False
        visit.address = address
        visit.watched = self.watch(line)
        return False

    def watch(self, line: int) -> dict[str, Watched]:
        """All that the line names, and that has a value which we can show."""
        watched = {}
        for chain in expressions(self.code[line]):
            # In `char line[81];` the brackets hold a size, and no index.
            is_an_array_declared = (chain[0], line) in self.declarations and chain[1:] and chain[1].endswith("]")
            for name in chain[:1] if is_an_array_declared else chain:
                value = evaluate(name)
                if value is not None and value.address is not None:
                    is_followed = name == chain[-1] and self.points_at_one(name, value)
                    watched[name] = Watched(name, value.address, is_followed)
        return watched

    def points_at_one(self, name: str, value: gdb.Value) -> bool:
        """Whether the function uses this as a pointer to one thing, and not as an array or a string."""
        text = "\n".join(self.code.values())
        if bare(value.type).code != gdb.TYPE_CODE_PTR or not name.isidentifier() or re.search(rf"\b{name}\[", text):
            return False
        is_only_followed = len(re.findall(rf"\b{name}\b", text)) == len(re.findall(rf"\*\s*{name}\b", text)) > 1
        return is_only_followed or not is_character(bare(value.type).target())

    def note_arguments(self, frame: gdb.Frame) -> None:
        for symbol in self.parameters:
            value = symbol.value(frame)
            if bare(value.type).code == gdb.TYPE_CODE_REF:
                value = value.referenced_value()
            if value.address is not None:
                argument = Watched(symbol.name, value.address, self.points_at_one(symbol.name, value))
                self.found["arguments"] += shown([argument])

    def end_visit(self, visit: Visit) -> None:
        visit.notice_changes()
        code = self.code[visit.line]
        for name, it in visit.watched.items():
            # A new variable may by chance have held its first value already.
            is_declared = re.search(rf"(\w[\s*]+|,[\s*]*){re.escape(name)}\s*=[^=].*;", code)
            if is_declared and (name, visit.line) in self.declarations:
                visit.changed[name] = it
        # We looked at `a[i]` before the line ran. If it has set `i` first, then it meant another element.
        moved = [name for name in visit.watched if has_moved(name, code, visit.changed)]
        # A loop may have gone on to another `a[i]` since the one that we saw change.
        latest = {name: visit.changed.get(name, it) for name, it in visit.watched.items() if name not in moved}
        # That a new variable has no value is news only on a line that uses it.
        news = {name: it for name, it in latest.items()
                if it.text != NO_VALUE or (name, visit.line) not in self.declarations}
        changed = [it for name, it in news.items()
                   if name in visit.changed and may_set(code, it) and not is_told_otherwise(it, visit.changed)]
        surely_read = MAYBE_SKIPPED.split(code)[0]
        whole = [chain[-1] for chain in expressions(surely_read)] + NAME.findall(code)
        unchanged = [it for name, it in news.items() if name in whole and name not in visit.changed]
        visit.found.update(changed=shown(changed), unchanged=shown(unchanged))

    def note_the_last_line(self) -> None:
        """The program has crashed, exited or been stopped during this call."""
        frame = next((frame for frame in frames() if int(frame.pc()) in self.addresses), None)
        if frame is None or frame.find_sal().line not in self.code:
            return
        frame.select()
        line = frame.find_sal().line
        last_statement = self.code[line].split(";")[-2:][0]
        watched = []
        for it in self.watch(line).values():
            # The error may be that an index is out of bounds, and what lies there means nothing.
            is_sure = "[" not in it.name or it.text in ("NULL", NO_VALUE)
            is_being_set = re.search(rf"(?<![\w>.]){re.escape(it.name)}\s*=[^=]", last_statement)
            if is_sure and not is_being_set:
                watched.append(it)
        self.found["last_line"] = {"line": line, "unchanged": shown(watched)}

    def result(self) -> dict[str, Any] | None:
        if not self.addresses:
            return None
        unrun = {step.line for step in self.breakpoints} - self.lines_run
        return {**self.found, "unrun": sorted(unrun), "passed_over": sorted(self.lines_passed_over)}


def has_moved(name: str, code: str, changed: dict[str, Watched]) -> bool:
    """Whether something that this line changes is both a part of the expression, and named before it."""
    # A loop on one line is looked at anew each time that it starts its body.
    before = re.sub(r"\bfor\s*\(.*?;.*?;.*?\)", "", code[:code.rfind(name)])
    parts = [re.compile(rf"(?<![\w.>]){re.escape(other)}(?!\w)") for other in changed if other != name]
    return any(part.search(name) and part.search(before) for part in parts)


def may_set(code: str, it: Watched) -> bool:
    """Whether a change that we saw during this line is one that the line made."""
    name = re.escape(it.name)
    if re.search(r"\b(free|delete)\b", code) and not re.search(rf"{name}\s*=[^=]", code):
        return False
    # After `b = &t`, what `*b` shows has not been stored anywhere.
    if it.label != it.name and re.search(rf"(^|[;{{)])\s*{name}\s*=[^=]", code):
        return False
    # When a loop on one line ends, `a[i]` lies past the array, where other variables change.
    is_stored_in = re.search(rf"{name}\s*([-+*/%]?=[^=]|\+\+|--)|(&|\+\+|--|>>|swap\w*\(.*)\s*{name}", code, re.I)
    return "[" not in it.name or bool(is_stored_in) or it.is_string()


def is_told_otherwise(it: Watched, changed: dict[str, Watched]) -> bool:
    """A string is shown in place of its character, and a member in place of its struct."""
    if it.is_string():
        return False
    is_in_a_string = any(it.is_part_of(other) and other.is_string() for other in changed.values())
    has_a_changed_part = any(other.is_part_of(it) for other in changed.values())
    return is_in_a_string or has_a_changed_part and not is_node_pointer(it.address.type.target())


def shown(watched: list[Watched]) -> list[list[str]]:
    return [[it.label, it.text] for it in watched if it.text is not None]


class Alarm(gdb.Breakpoint):
    has_rung = False

    def stop(self) -> bool:
        self.has_rung = True
        return True


def follow(calls: list[Call]) -> None:
    """Runs the program until every call has ended."""
    events = []
    for call in calls:
        start, detail_from, end = (call.request[name] for name in ("start", "detail_from", "end"))
        events += [(start, call.begin), (detail_from, call.follow_closely)]
        events += [(call.request["step_start"], call.note_the_step)]
        events += [(call.request["step_end"], call.note_the_steps_end)]
        events += [(max(end - LAST_TICKS, start), call.follow_closely)]
        if call.request["returns"] or call.request["is_endless"]:
            events += [(end, call.finish)]
    events.sort(key=lambda event: event[0])

    alarm = Alarm("checker__alarm", internal=True)
    leaving = Alarm("checker__exit", internal=True)
    stops: list[gdb.StopEvent] = []
    gdb.events.stop.connect(stops.append)
    gdb.execute("run", to_string=True)
    last_time = None
    while gdb.selected_inferior().pid and not leaving.has_rung and not isinstance(stops[-1], gdb.SignalEvent):
        if alarm.has_rung:
            alarm.has_rung = False
            now = int(gdb.parse_and_eval("checker__alarm_time"))
            if now == last_time:
                return
            while events and events[0][0] <= now:
                events.pop(0)[1]()
            next_time = events[0][0] if events else 0
            if all(call.has_ended for call in calls):
                # One more tick lets the last call return its value.
                next_time = last_time = now + 2
            gdb.execute(f"set var checker__alarm_time = {next_time}")
        for call in calls:
            call.set_breakpoints()
        gdb.execute("continue", to_string=True)
    for call in calls:
        if call.addresses and not call.has_ended and gdb.selected_inferior().pid:
            call.note_the_last_line()


with open("checker__requests") as file:
    followed = [Call(request) for request in json.load(file)]
follow(followed)
with open("checker__steps", "w") as file:
    json.dump([call.result() for call in followed], file)
