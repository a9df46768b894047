"""Changes one condition at a time, and lists the changes that no test notices.

    python -m tests.mutate game_py/cards tests/game/test_cards.py [--most 40] [--seed 1]

The checkout is left alone: each test run is a forked process that imports the changed text.
"""

import argparse
import ast
import os
import random
import signal
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path

import pytest

SWAPS = {
    **{ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq},
    **{ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.And: ast.Or, ast.Or: ast.And},
}
SECONDS = 120  # A change may make a loop endless.


def conditions(tree):
    kinds = (ast.Compare, ast.BoolOp, ast.IfExp)
    return [node for node in ast.walk(tree) if isinstance(node, kinds) or isinstance(getattr(node, "op", 0), ast.Not)]


def change(node):
    if isinstance(node, ast.Compare):
        node.ops[-1] = SWAPS[type(node.ops[-1])]()
    elif isinstance(node, ast.BoolOp):
        node.op = SWAPS[type(node.op)]()
    elif isinstance(node, ast.IfExp):
        node.body, node.orelse = node.orelse, node.body
    else:
        node.operand = ast.UnaryOp(ast.Not(), node.operand)


def passes(tests, path=None, tree=None):
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    get_code = SourceFileLoader.get_code

    def changed_code(loader, name):
        if path and path.samefile(loader.path):
            return compile(ast.fix_missing_locations(tree), loader.path, "exec")
        return get_code(loader, name)

    SourceFileLoader.get_code = changed_code
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    signal.alarm(SECONDS if path else 0)
    os._exit(pytest.main(["-x", "-q", "-p", "no:cacheprovider", "--assert=plain", *tests]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a module, or a folder of them")
    parser.add_argument("tests", nargs="+", help="those that should notice; they must run in this process")
    parser.add_argument("--most", type=int, default=40, help="how many changes to draw")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    paths = sorted(arguments.source.rglob("*.py")) or [arguments.source]
    sites = [(path, place) for path in paths for place in range(len(conditions(ast.parse(path.read_bytes()))))]
    drawn = sorted(random.Random(arguments.seed).sample(sites, min(arguments.most, len(sites))))
    if not passes(arguments.tests):
        sys.exit("The tests fail with no change.")
    unnoticed = 0
    for path, place in drawn:
        tree = ast.parse(path.read_bytes())
        change(node := conditions(tree)[place])
        if passes(arguments.tests, path, tree):
            unnoticed += 1
            print(f"{path}:{node.lineno}: {ast.unparse(node)[:100]}", flush=True)
    print(f"{unnoticed} of {len(drawn)} changes went unnoticed, of {len(sites)} that could be made.")


if __name__ == "__main__":
    main()
