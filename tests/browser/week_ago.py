"""Moves a data file's games a week into the past, with the checksums that the program keeps."""

import sqlite3
import sys


def with_word(state, word):
    mixed = (state ^ word) * 0x9E3779B97F4A7C15 % 2**64
    return mixed ^ mixed >> 29


def weight(round_number, number, at, entry):
    state, text = 0, entry.encode()
    whole = len(text) // 8 * 8
    words = [int.from_bytes(text[start : start + 8], "little") for start in range(0, whole, 8)]
    rest = int.from_bytes(text[whole:], "big")
    for word in [2, round_number, 2, number, 2, at, 4 | len(text) << 8, *words, rest]:
        state = with_word(state, word)
    return state - 2**64 * (state >> 63)


with sqlite3.connect(sys.argv[1]) as data:
    data.execute("UPDATE round_log SET at = at - 7 * 86400")
    sums = {}
    for event, *row in data.execute("SELECT * FROM round_log"):
        sums[event] = sums.get(event, 0) ^ weight(*row)
    for event, total in sums.items():
        sql = "UPDATE checksum SET sum = ? WHERE source = 'round_log' AND part = ?"
        data.execute(sql, (total, event))
data.close()
