"""The rule sets. Pure: chance and time come in as arguments."""
