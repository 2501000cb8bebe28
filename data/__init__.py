"""Read-only rule tables, validated when the bot starts."""
