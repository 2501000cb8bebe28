"""Pit Stop: everything but the slash commands (`cogs`) and the rule tables (`data`)."""
