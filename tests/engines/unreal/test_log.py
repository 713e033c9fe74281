"""The lines are written for these tests, in the shapes that public logs and bug reports show."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playgrade.driver.protocol import LoggedError
from playgrade.engines.unreal.log import build_errors, crash_in, game_errors

AT = "[2025.01.01-12.00.00:123][ 42]"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("/project/Source/A b.cpp:12:5: error: expected ';'", "expected ';' (Source/A b.cpp:12)"),
        (
            "/project/Source/A.cpp:3:10: fatal error: 'door.h' file not found",
            "'door.h' file not found (Source/A.cpp:3)",
        ),
        ("/project/Source/A.h(9): Error: Missing '*'", "Missing '*' (Source/A.h:9)"),
        (
            "/project/Source/A.Build.cs(7,3): error CS0103: No such name\r",
            "CS0103: No such name (Source/A.Build.cs:7)",
        ),
        ("ld.lld: error: undefined symbol: ADoor::Open()", "undefined symbol: ADoor::Open()"),
        ("ERROR: Unable to find plugin 'Kit'", "Unable to find plugin 'Kit'"),
    ],
)
def test_a_build_error_has_its_file_and_line(line, said):
    noise = "[1/4] Compile A.cpp\n/project/Source/A.cpp:1:1: warning: unused\n1 error generated."
    assert [str(error) for error in build_errors(f"{noise}\n{line}\n{line}\n")] == [said]


def test_an_ensure_is_one_error_in_the_games_code():
    ensure = "Ensure condition failed: Doors[0]  [File:./../../project/Source/A.cpp] [Line: 8] "
    report = [
        "=== Handled ensure: ===",
        "",
        ensure,
        "Stack: ",
        "[Callstack] 0x1 A.so!Open()",
        ensure,
    ]
    log = "".join(f"{AT}LogOutputDevice: Error: {line}\n" for line in report)
    expected = LoggedError("Ensure condition failed: Doors[0]", "Source/A.cpp:8", in_script=True)
    assert game_errors(log) == [expected]


def test_a_blueprints_fault_keeps_its_identity_when_its_code_moves():
    fault = (
        f"{AT}LogScript: Warning: Accessed None trying to read property Door\n"
        "\tBP_Lever_C /Game/Hall.Hall:PersistentLevel.BP_Lever_C_1\n"
        "\tFunction /Game/BP_Lever.BP_Lever_C:Pull:{}\n"
    )
    (error,) = game_errors(fault.format("00A3") + fault.format("01F0"))
    assert (error.place, error.in_script) == ("/Game/BP_Lever.BP_Lever_C:Pull", True)


@pytest.mark.parametrize(
    ("line", "errors"),
    [
        (
            "LogBlueprint: Error: [AssetLog] /project/Content/BP_A.uasset: [Compiler] No such pin",
            [LoggedError("No such pin", "Content/BP_A.uasset", in_script=True)],
        ),
        (
            "LogMaterial: Warning: [AssetLog] /Game/M.M: Failed to compile Material",
            [LoggedError("Failed to compile Material", "/Game/M.M")],
        ),
        (
            "LoadErrors: While trying to load package /Game/A, a dependent package /Game/B was not "
            "available. Additional explanatory information follows:",
            [LoggedError("a dependent package /Game/B was not available", "/Game/A")],
        ),
        ("LogTemp: Error: no door", [LoggedError("LogTemp: no door")]),
        ("LogBlueprint: Warning: [AssetLog] /project/Content/BP_A.uasset: [Compiler] Slow", []),
        ("LogInit: Display: LogBlueprint: Error: [AssetLog] /project/Content/A.uasset: Again", []),
        ("LogTemp: Display: Error: only words", []),
    ],
)
def test_errors_are_told_from_the_rest(line, errors):
    assert game_errors(f"{AT}{line}\n") == game_errors(line) == errors


@pytest.mark.parametrize(
    "sign",
    [
        "Signal 11 caught",
        "Assertion failed: Door [File:/project/Source/A.cpp] [Line: 3]",
        "Fatal error: [File:./Runtime/Core/A.cpp] [Line: 3]",
        "Unhandled Exception: SIGSEGV: invalid attempt to read memory at address 0x0",
        "Incompatible or missing module: Hall",
    ],
)
def test_a_crash_is_recognised(sign):
    assert crash_in(f"{AT}LogInit: Ready\n{AT}LogCore: {sign}\nmore") == sign
    assert crash_in(f"{AT}LogOutputDevice: Error: === Handled ensure: ===\n") is None


@given(st.lists(st.sampled_from([AT, "Log: ", "Error: ", "a.h(1): ", "\n", "\t", "[File:", "é"])))
def test_any_output_gives_one_line_errors(pieces):
    log = "".join(pieces)
    for error in (*build_errors(log), *game_errors(log)):
        assert error.message and "\n" not in str(error)
