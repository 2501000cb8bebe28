"""The limits of Discord's API that simcord does not enforce, checked on every request."""

from simcord.backend.errors import BackendError

_AUTOCOMPLETE, _MESSAGE, _UPDATE = 8, 4, 7


def enforce_thread_states(backend):
    """An archived thread takes no edits, and a new message reopens it unless it is locked."""
    edit, prepare = backend.edit_message, backend.prepare_message

    def edit_message(channel_id, *args, **options):
        thread = backend.get_channel(channel_id).thread_metadata
        if thread and thread.archived:
            raise BackendError(400, 50083, "Thread is archived")
        return edit(channel_id, *args, **options)

    def prepare_message(channel_id, *args, **options):
        thread = backend.get_channel(channel_id).thread_metadata
        if thread and thread.locked:
            raise BackendError(403, 160005, "Thread is locked")
        if thread and thread.archived:
            backend.edit_channel(channel_id, {}, thread_metadata={"archived": False})
        return prepare(channel_id, *args, **options)

    backend.edit_message, backend.prepare_message = edit_message, prepare_message


def assert_within_limits(requests):
    for request in requests:
        if request.path.endswith("/commands"):
            for command in request.json:
                assert _command_length(command) <= 8_000, command["name"]
        elif request.path.endswith("/callback"):
            if request.json["type"] == _AUTOCOMPLETE:
                _check_choices(request.json["data"]["choices"])
            elif request.json["type"] in (_MESSAGE, _UPDATE):
                _check_message(request.json["data"])
        elif isinstance(request.json, dict) and "embeds" in request.json:
            _check_message(request.json)


def _command_length(node):
    own = sum(len(str(node.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(_command_length, [*node.get("options", ()), *node.get("choices", ())]))


def _check_choices(choices):
    assert len(choices) <= 25
    for choice in choices:
        assert 1 <= len(choice["name"]) <= 100, choice
        assert 1 <= len(str(choice["value"])) <= 100, choice


def _check_message(message):
    assert message["allowed_mentions"]["parse"] == [], "a message could ping whoever it names"
    for embed in message.get("embeds", ()):
        assert any(embed.get(part) for part in ("title", "description", "fields")), "empty embed"
        assert len(embed.get("fields", ())) <= 25
        for field in embed.get("fields", ()):
            assert field["name"].strip(), embed
            assert field["value"].strip(), embed
    for row in message.get("components", ()):
        for component in row["components"]:
            options = component.get("options", ())
            assert len({option["value"] for option in options}) == len(options), component
            assert component.get("min_values", 1) or component["required"] is False, component
            ticked = sum(option.get("default", False) for option in options)
            assert ticked <= component.get("max_values", 1), component
