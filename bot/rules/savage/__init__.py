"""The Car Wars setting for Savage Worlds."""
