"""The words that every rule set shares. Pure: chance and time come in as arguments."""
