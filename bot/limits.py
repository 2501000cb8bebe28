"""Every limit on what people can enlarge. The hosting guide lists them."""

# One input of dice notation
NOTATION_LENGTH = 500
REPEATS = 20
DICE = 200
SIDES = 1_000
BRACKET_DEPTH = 20
NUMBER = 10_000_000  # typed, or within reach of the arithmetic
ODDS_OUTCOMES = 2_000

# Rolls and repairs
MODIFIER = 100
TARGET = 1_000
REASON_LENGTH = 200
ATTEMPTS = 40
DOWNTIME_YEARS = 50

# Text on a sheet
NAME_LENGTH = 50
TERM_LENGTH = 30  # a skill, specialization, language or motivation that someone names
CONCEPT_LENGTH = 150
NOTES_LENGTH = 500
TYPED_LENGTH = 2_000  # a typed list in a wizard, or an NPC's stats
TYPED_ENTRIES = 100
MOTIVATIONS = 8
QUANTITY = 99
LEVEL = 20

# Requests
CALLED = 25  # characters in one request
REVEAL_LENGTH = 1_000  # what success or failure reveals
DEADLINE_DAYS = 30
AWAY_DAYS = 365
TASK_TOKENS = 100
TASK_ROUNDS = 10

# In one server
CAMPAIGNS = 50

# In one campaign
OPEN_REQUESTS = 50
CHARACTERS_PER_PLAYER = 50
DRAFTS_PER_PLAYER = 10
NPCS = 500
