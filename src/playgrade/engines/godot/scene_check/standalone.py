"""One of our checks in the portable form, which the bare engine can run."""

from playgrade.engines.godot.gdscript import indent_like

_MAIN = """
func _ready() -> void:
\tvar rng := RandomNumberGenerator.new()
\trng.seed = {seed}
\tvar passed := Crypto.new().generate_random_bytes(16).hex_encode()
\tvar said := str(await check(self, draw_cases(rng), passed))
\tif said == passed:
\t\tprint("BENCH PASS")
\telse:
\t\tprint("BENCH FAIL: ", said.replace("\\n", " ") if said else "a script error ended the check")
\tget_tree().quit()
"""


def standalone_check(source: str, seed: int) -> str:
    return f"extends Node2D\n\n{source.rstrip()}\n\n{indent_like(source, _MAIN.format(seed=seed))}"
