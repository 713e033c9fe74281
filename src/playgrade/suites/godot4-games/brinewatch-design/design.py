"""The design's figures, and where things are on each coast."""

# Health, speed, armour, bounty and toll.
CREEPS = {
    "crab": (30, 36, 0, 6, 1),
    "eel": (18, 64, 0, 5, 1),
    "turtle": (80, 24, 4, 14, 2),
    "gull": (24, 48, 0, 8, 1),
    "polyp": (10, 44, 0, 2, 1),
    "kraken": (900, 16, 2, 100, 10),
    "jelly": (50, 30, 0, 8, 2),
}
# For each rank: cost, damage, reach and reload.
TOWERS = {
    "Harpoon": ((50, 8, 80, 0.7), (40, 13, 88, 0.6), (70, 20, 96, 0.5)),
    "Mortar": ((80, 16, 96, 2.0), (70, 26, 104, 1.9), (110, 40, 112, 1.8)),
    "Chiller": ((60, 2, 64, 1.5), (50, 3, 72, 1.5), (80, 5, 80, 1.5)),
    "Coil": ((100, 10, 72, 1.2), (80, 16, 80, 1.2), (120, 24, 88, 1.2)),
}
PURSES = (160, 220, 260)


def _tiles(listed: str) -> list[tuple[int, ...]]:
    return [tuple(map(int, cell.split(","))) for cell in listed.split()]


PLOTS = (
    _tiles("4,3 6,3 4,5 6,6 9,6 9,4 11,4 12,2 8,8 3,1"),
    _tiles("3,2 6,2 8,2 5,4 8,4 5,6 3,7 10,6 12,6 10,8 8,6"),
    _tiles("4,2 7,2 9,3 11,2 4,6 6,5 8,5 6,7 10,6 12,6 11,8 8,8"),
)
# Each road's corners.
ROADS = (
    [_tiles("-1,2 5,2 5,7 10,7 10,3 14,3")],
    [_tiles("-1,1 9,1 9,3 7,3 7,5 11,5 11,7 14,7"), _tiles("-1,8 4,8 4,5 11,5 11,7 14,7")],
    [_tiles("-1,4 3,4 3,1 12,1 12,4 7,4 7,7 14,7"), _tiles("-1,8 5,8 5,4 7,4 7,7 14,7")],
)
# Each squad's kind, count, road, delay and gap.
WAVES = (
    (
        (("crab", 6, 0, 0, 1.3),),
        (("crab", 5, 0, 0, 1.0), ("eel", 5, 0, 5, 0.7)),
        (("gull", 4, 0, 0, 1.2), ("crab", 6, 0, 2, 0.9)),
        (("turtle", 3, 0, 0, 2.2), ("eel", 8, 0, 4, 0.6)),
        (("crab", 8, 0, 0, 0.6), ("gull", 5, 0, 3, 1.0), ("jelly", 4, 0, 6, 1.6)),
    ),
    (
        (("crab", 4, 0, 0, 1.3), ("crab", 4, 1, 1, 1.3)),
        (("eel", 6, 0, 0, 0.7), ("jelly", 2, 1, 1, 2.0)),
        (("turtle", 3, 1, 0, 2.0), ("gull", 5, 0, 2, 1.0)),
        (("jelly", 5, 0, 0, 1.4), ("eel", 8, 1, 3, 0.5)),
        (("gull", 9, 0, 0, 0.7), ("crab", 10, 1, 1, 0.5)),
        (("turtle", 6, 0, 0, 1.3), ("jelly", 6, 1, 2, 1.1), ("eel", 10, 1, 6, 0.4)),
    ),
    (
        (("crab", 6, 0, 0, 0.9), ("eel", 5, 1, 2, 0.8)),
        (("jelly", 4, 1, 0, 1.5), ("gull", 4, 0, 2, 1.0)),
        (("turtle", 5, 0, 0, 1.4), ("crab", 9, 1, 1, 0.6)),
        (("eel", 14, 1, 0, 0.4), ("gull", 7, 0, 2, 0.7)),
        (("jelly", 8, 0, 0, 0.9), ("turtle", 5, 1, 1, 1.4)),
        (("gull", 12, 0, 0, 0.5), ("crab", 14, 1, 1, 0.4)),
        (("kraken", 1, 1, 0, 1.0), ("turtle", 5, 0, 1, 1.2), ("eel", 12, 1, 6, 0.5)),
    ),
)

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
