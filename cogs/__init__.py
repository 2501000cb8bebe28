"""The slash commands: one module for each family, with its buttons and forms."""
