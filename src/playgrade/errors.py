"""The errors that Playgrade reports. Each message is one line that names the cause or the fix."""


class PlaygradeError(Exception):
    """Something stopped the job. A submission that fails its checks is a verdict, never this."""


class InputError(PlaygradeError):
    """What the user gave is wrong: a path, a name, a file's content."""


class MachineError(PlaygradeError):
    """This machine cannot do the job: a part is missing, blocked or broken."""


class ProviderError(PlaygradeError):
    """A model provider refuses the whole run, as with a rejected key."""
