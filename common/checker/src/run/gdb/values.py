"""Finds the variables that a line of C names, and words their values. follow.py uses this inside gdb."""

from __future__ import annotations

import re
from collections.abc import Iterator

import gdb

NO_VALUE = "(no value yet)"
INVALID = "(an invalid address)"
UNSET_TARGET = "(the address of memory that has no value yet)"
# Memory that was never set is filled with one of these: by gcc, by clang, and by malloc.
FILLERS = b"\xfe\xaa\xbe"
MOST_CHARACTERS = 24
MOST_STRING_BYTES = 300
MOST_MEMBERS = 3
NUMBERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM, gdb.TYPE_CODE_FLT)

NOT_CODE = re.compile(r""""(\\.|[^"])*"|'(\\.|[^'])*'|//.*|/\*.*?(\*/|$)""")
# A name that is no member and no function.
NAME = re.compile(r"(?<![\w.])(?<!->)(?<!::)[A-Za-z_]\w*\b(?!\s*\()")
MEMBER_OR_INDEX = re.compile(r"(->|\.)\w+\b(?!\s*\()|\[([^][]|\[([^][]|\[[^][]*\])*\])+\]")
SIDE_EFFECT = re.compile(r"\+\+|--|=|\w\s*\(")


def expressions(code: str) -> Iterator[list[str]]:
    """For each name on a line, the chain that starts there: `a`, `a[i]`, `a[i].x`. Reading it changes nothing."""
    for name in NAME.finditer(code):
        chain = [name[0]]
        end = name.end()
        while (link := MEMBER_OR_INDEX.match(code, end)) and not SIDE_EFFECT.search(link[0]):
            end = link.end()
            chain.append(code[name.start():end])
        yield chain


def evaluate(expression: str) -> gdb.Value | None:
    """None for a keyword, a type or a macro."""
    try:
        value = gdb.parse_and_eval(expression)
        return value.referenced_value() if bare(value.type).code == gdb.TYPE_CODE_REF else value
    except gdb.error:
        return None


def bare(kind: gdb.Type) -> gdb.Type:
    return kind.strip_typedefs().unqualified()


def is_character(kind: gdb.Type) -> bool:
    return bare(kind).code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR) and kind.sizeof == 1


def member_types(kind: gdb.Type) -> list[gdb.Type]:
    return [bare(field.type) for field in kind.fields() if field.type is not None]


def is_node(kind: gdb.Type) -> bool:
    """Whether it is a struct with a pointer to another of its kind. A FILE has one too, but is the library's."""
    kind = bare(kind)
    if kind.code != gdb.TYPE_CODE_STRUCT or "FILE" in str(kind):
        return False
    return any(it.code == gdb.TYPE_CODE_PTR and bare(it.target()).tag == kind.tag for it in member_types(kind))


def is_node_pointer(kind: gdb.Type) -> bool:
    return bare(kind).code == gdb.TYPE_CODE_PTR and is_node(bare(kind).target())


def memory(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size))


def is_unset(value: gdb.Value) -> bool:
    if value.address is None:
        return False
    # A small change to a number that was never set leaves its upper half as it was.
    size = value.type.sizeof
    content = set(memory(int(value.address), size)[size // 2 if size >= 4 else 0:])
    # clang fills a float with 0xff.
    fillers = FILLERS + b"\xff" if bare(value.type).code == gdb.TYPE_CODE_FLT else FILLERS
    return len(content) == 1 and content.pop() in fillers


def escaped(character: str) -> str:
    """A byte that is not UTF-8 has been decoded as a surrogate, which ends in that byte."""
    names = {"\0": "\\0", "\t": "\\t", "\n": "\\n", "\r": "\\r"}
    return names.get(character, character if character.isprintable() else f"\\x{ord(character) & 0xff:02x}")


def decoded(content: bytes) -> str:
    return content.decode(errors="surrogateescape")


def quoted(text: str, has_end: bool) -> str:
    characters = [escaped(character) for character in text]
    if len(characters) > MOST_CHARACTERS:
        characters[MOST_CHARACTERS - 8:-6] = ["…"]
    return '"' + "".join(characters) + ('"' if has_end else '…"')


def string(address: int, size: int) -> str:
    """The characters up to a terminator, or up to memory that was never set."""
    # The next page of memory may not be there.
    content = memory(address, min(size, MOST_STRING_BYTES, 4096 - address % 4096))
    if b"\0" not in content and len(content) < min(size, MOST_STRING_BYTES):
        content = memory(address, min(size, MOST_STRING_BYTES))
    whole = decoded(content)
    text = re.split(f"[\0{decoded(FILLERS)}]", whole)[0]
    has_end = whole[len(text):].startswith("\0")
    if not text and not has_end:
        return NO_VALUE
    # Freed memory holds the allocator's addresses.
    if re.search("[\x01-\x08\x0e-\x1a\x7f]", text):
        return "(not text)"
    return quoted(text, has_end)


def array(value: gdb.Value) -> str | None:
    """Only an array of characters is shown."""
    kind = bare(value.type)
    if not is_character(kind.target()) or kind.sizeof == 0 or value.address is None:
        return None
    text = string(int(value.address), kind.sizeof)
    # One that is filled from its end has values, though no string starts in it yet.
    is_partly_set = text == NO_VALUE and len(set(memory(int(value.address), kind.sizeof))) > 1
    return None if is_partly_set else text


def cpp_string(value: gdb.Value) -> str:
    """A std::string knows its length, and may hold a terminator before that."""
    length = int(value["_M_string_length"])
    if is_unset(value["_M_string_length"]):
        return NO_VALUE
    content = memory(int(value["_M_dataplus"]["_M_p"]), min(length, MOST_STRING_BYTES)) if length else b""
    return quoted(decoded(content), length <= MOST_STRING_BYTES)


def block_size(address: int) -> int | None:
    """The size of the block that starts here, if it is among the latest. See calls.c."""
    blocks = gdb.parse_and_eval("checker__latest_blocks")
    sizes = [int(blocks[i]["size"]) for i in range(blocks.type.range()[1] + 1) if int(blocks[i]["start"]) == address]
    return sizes[0] if len(sizes) == 1 else None


def number(value: gdb.Value) -> str:
    kind = bare(value.type)
    if is_character(kind):
        return f"'{escaped(decoded(bytes([int(value) & 0xff])))}'"
    if kind.code == gdb.TYPE_CODE_FLT:
        return f"{float(value):.{7 if kind.sizeof == 4 else 10}g}"
    return str(value)


def node(value: gdb.Value) -> str:
    """A node goes by its letter or its first word, as in `node 'a'`."""
    for field in bare(value.type).fields():
        member = value[field]
        if bare(member.type).code == gdb.TYPE_CODE_ARRAY and not is_character(member[0].type):
            member = member[0]
        label = None if is_node_pointer(member.type) else worded(member)
        if label and re.match("""['"][^\\\\"]""", label):
            return f"node {label}"
    return "a node"


def pointer(value: gdb.Value) -> str | None:
    target = bare(bare(value.type).target())
    if int(value) == 0:
        return "NULL"
    if target.code == gdb.TYPE_CODE_FUNC:
        block = gdb.block_for_pc(int(value))
        return block.function.name.split("(")[0] if block and block.function else None
    try:
        memory(int(value), 1)
    except gdb.MemoryError:
        return INVALID
    if is_character(target):
        text = string(int(value), MOST_STRING_BYTES)
        return UNSET_TARGET if text == NO_VALUE else text
    size = block_size(int(value)) if target.code == gdb.TYPE_CODE_STRUCT else None
    if size is not None and size < target.sizeof:
        return f"(a block of {size:,} bytes, where its struct needs {target.sizeof:,})"
    return node(value.dereference()) if is_node(target) else None


def record(value: gdb.Value) -> str | None:
    """A struct of a few numbers, a node, or a std::string."""
    kind = bare(value.type)
    if "basic_string<char" in (kind.tag or ""):
        return cpp_string(value)
    if is_node(kind):
        return node(value)
    fields = kind.fields()
    if not 0 < len(fields) <= MOST_MEMBERS or any(member.code not in NUMBERS for member in member_types(kind)):
        return None
    return "(" + ", ".join(str(worded(value[field])) for field in fields) + ")"


def worded(value: gdb.Value) -> str | None:
    """A value as a report shows it, which is never as an address. None for one that it does not show."""
    kind = bare(value.type)
    try:
        if kind.code == gdb.TYPE_CODE_ARRAY:
            return array(value)
        if kind.code in (*NUMBERS, gdb.TYPE_CODE_PTR) and is_unset(value):
            return NO_VALUE
        if kind.code in NUMBERS:
            return number(value)
        if kind.code == gdb.TYPE_CODE_PTR:
            return pointer(value)
        return record(value) if kind.code == gdb.TYPE_CODE_STRUCT else None
    except (gdb.error, TypeError):
        return None


class Watched:
    """A variable or an element, kept by its address so that we can see it change."""

    def __init__(self, name: str, address: gdb.Value, is_followed: bool) -> None:
        """With `is_followed`, a pointer to one number, character or point stands for what it points at."""
        self.name = name
        self.address = address
        self.is_followed = is_followed
        self.identity, self.label, self.text = self.read()

    def read(self) -> tuple[object, str, str | None]:
        """What tells it from its earlier values, and then its name and its value as they are shown."""
        value = self.address.dereference()
        text = worded(value)
        kind = bare(value.type)
        if kind.code != gdb.TYPE_CODE_PTR or text in (INVALID, "NULL", NO_VALUE):
            return text, self.name, text
        if is_node(kind.target()):
            return text and int(value), self.name, text
        is_one_thing = is_character(kind.target()) or text is None
        if self.is_followed and is_one_thing and bare(kind.target()).code in (*NUMBERS, gdb.TYPE_CODE_STRUCT):
            text = worded(value.dereference())
            return text, f"*{self.name}", text
        return text, self.name, text

    def is_string(self) -> bool:
        return (self.text or "").startswith('"')

    def is_part_of(self, whole: Watched) -> bool:
        return bool(re.match(re.escape(whole.name) + r"(\[|\.|->)", self.name))

    def has_changed(self) -> bool:
        """A pointer that stays as it was keeps its text, though the line may have freed its node."""
        identity, label, text = self.read()
        if identity == self.identity:
            return False
        self.identity, self.label, self.text = identity, label, text
        return True


