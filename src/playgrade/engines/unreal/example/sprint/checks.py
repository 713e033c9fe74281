from playgrade.checks import Game, check, seconds


def speed(game: Game, *keys: str) -> float:
    player = game.find("Player")
    player.place((0, 1, 0))
    game.hold(*keys)
    game.step(seconds(0.5))
    game.release()
    return player.position.x / 0.5


@check("Shift doubles the speed, until it is let go")
def sprints(game: Game) -> None:
    game.measure("the speed with Shift", speed(game, "Shift", "D"), 5.4, 6.6)
    game.measure("the speed afterwards", speed(game, "D"), 2.6, 3.4)


@check("Walking is as it was, and Shift alone does nothing")
def walks(game: Game) -> None:
    game.measure("the walking speed", speed(game, "D"), 2.6, 3.4)
    game.step()
    game.measure("the speed with Shift alone", speed(game, "Shift"), -0.2, 0.2)
