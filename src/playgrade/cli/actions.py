"""Commands such as `task`, whose actions each take arguments of their own."""

import argparse
from collections.abc import Callable, Mapping

Configure = Callable[[argparse.ArgumentParser], None]
Execute = Callable[[argparse.Namespace], int]


def add_actions(
    parser: argparse.ArgumentParser, actions: Mapping[str, tuple[Configure, Execute]]
) -> None:
    """An action's help is the docstring of its second function, which becomes `args.act`."""
    choices = parser.add_subparsers(required=True, metavar="ACTION")
    for name, (configure, execute) in actions.items():
        summary = (execute.__doc__ or "").partition("\n")[0]
        action = choices.add_parser(
            name, help=summary, description=execute.__doc__, allow_abbrev=False
        )
        action.set_defaults(act=execute)
        configure(action)
    # argparse cannot intermix where there are actions, and none of these needs it.
    parser.parse_intermixed_args = parser.parse_args  # type: ignore[method-assign]
