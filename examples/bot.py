#!/usr/bin/env python3
"""A greedy bot that plays through `snake bot`.

    python3 examples/bot.py --size 12x12 --seed 1

Arguments go to `snake bot`. Set SNAKE to the command's path if it is not installed.
"""

import json
import os
import subprocess
import sys

MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def choose(state):
    """The safe move that ends nearest to a food."""
    if not state["snakes"][0]["body"]:
        return ""  # In a timed match, a snake that has crashed is gone for a moment.
    x, y = state["snakes"][0]["body"][0]
    blocked = state["walls"] + [cell for snake in state["snakes"] for cell in snake["body"]]

    def cost(move):
        dx, dy = MOVES[move]
        to_x, to_y = x + dx, y + dy
        on_board = 0 <= to_x < state["width"] and 0 <= to_y < state["height"]
        is_fatal = not on_board or [to_x, to_y] in blocked
        gaps = (abs(food_x - to_x) + abs(food_y - to_y) for food_x, food_y in state["food"])
        return is_fatal, min(gaps, default=0)

    return min(MOVES, key=cost)


def result(state):
    """How the game ended for this bot, which steers the first snake."""
    if state.get("winner", 0) != 0:
        return "lost"
    return state["outcome"] or "stopped"


def main():
    command = [os.environ.get("SNAKE", "snake"), "bot", *sys.argv[1:]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        for line in game.stdout:
            state = json.loads(line)
            if "replay" in state:
                print(f"{result(state)} after {state['step']} steps, score {state['snakes'][0]['score']}")
                print(state["replay"])
            else:
                print(choose(state), file=game.stdin, flush=True)
    return game.returncode


if __name__ == "__main__":
    sys.exit(main())
