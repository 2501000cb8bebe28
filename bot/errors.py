"""The failures that are not bugs."""


class Refusal(Exception):
    """A request that cannot be met. Its plain text names the cause and what to do next."""


class StartupError(Exception):
    """Something that the host must fix before the bot can start. Its text is one line."""
