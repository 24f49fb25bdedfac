"""The Strands exercise in Python, which takes seconds on the largest input."""
import sys

STEPS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


class Node:
    def __init__(self, letter: str) -> None:
        self.letter = letter
        self.links: dict[str, "Node | None"] = {}


def word_of(node: Node) -> list[Node]:
    while before := node.links["prev"]:
        node = before
    nodes = [node]
    while after := nodes[-1].links["next"]:
        nodes.append(after)
    return nodes


def main() -> None:
    tokens = iter(sys.stdin.read().split())
    rows, cols = int(next(tokens)), int(next(tokens))
    grid = {(r, c): Node(letter) for r in range(rows) for c, letter in enumerate(next(tokens))}
    numbers = map(int, tokens)
    for link in ("next", "prev"):
        for r, c in ((r, c) for r in range(rows) for c in range(cols)):
            code = next(numbers)
            grid[r, c].links[link] = grid[r + STEPS[code][0], c + STEPS[code][1]] if code >= 0 else None
    for _ in range(next(numbers)):
        kind, node = next(numbers), grid[next(numbers), next(numbers)]
        if kind == 1:
            print("".join(each.letter for each in word_of(node)))
        elif kind == 2:
            for each in word_of(node):
                each.links = {"next": each.links["prev"], "prev": each.links["next"]}
        else:
            head = grid[next(numbers), next(numbers)]
            node.links["next"], head.links["prev"] = head, node


main()
